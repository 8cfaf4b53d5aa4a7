target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

declare i32 @llvm.spv.dot4add.u8packed(i32, i32, i32)

define i32 @f(i32 %a, i32 %b, i32 %accumulator) {
0:
  %sum = call i32 @llvm.spv.dot4add.u8packed(i32 %accumulator, i32 %b, i32 %a)
  ret i32 %sum
}

!llvm.ident = !{!0}

!0 = !{!"clang version 20.1.0"}
