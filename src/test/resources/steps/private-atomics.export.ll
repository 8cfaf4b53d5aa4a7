; An exported function keeps the atomic on its private parameter. The module's own call goes to an internal copy.
target triple = "spirv64"

define i32 @increment(ptr %counter) {
  %old = atomicrmw add ptr %counter, i32 1 monotonic
  ret i32 %old
}

define i32 @caller() {
  %variable = alloca i32
  %old = call i32 @increment(ptr %variable)
  ret i32 %old
}
