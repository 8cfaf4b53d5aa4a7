target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @increment(ptr %counter) {
0:
  %old = atomicrmw add ptr %counter, i32 1 monotonic, align 4
  ret i32 %old
}

define i32 @caller() {
0:
  %variable = alloca i32, align 4
  %old = call i32 @increment.copy(ptr %variable)
  ret i32 %old
}

define internal i32 @increment.copy(ptr %0) {
1:
  %old = atomicrmw add ptr %0, i32 1 monotonic, align 4
  ret i32 %old
}
