; The first version with denormal_fpenv. Made into bitcode by:
; clang-23 --target=spirv64 -c -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names llvm23.ll
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define float @flushes(i32 %n) denormal_fpenv(positivezero|ieee, float: preservesign) {
  %x = sitofp nsz afn i32 %n to float
  ret float %x
}

declare void @leavesOpen() denormal_fpenv(dynamic)
