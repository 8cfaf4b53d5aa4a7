target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define void @f(ptr %list) {
entry:
  br label %loop

loop:
  %0 = freeze i32 1
  %node = alloca i32, i32 %0, align 4
  store ptr %node, ptr %list, align 8
  br label %loop
}
