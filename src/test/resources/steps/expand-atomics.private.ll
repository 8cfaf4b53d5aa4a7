; No other invocation can reach private memory, so an atomic on it becomes plain code.
target triple = "spirv64"

define i32 @f(i32 %v) {
  %variable = alloca i32
  store atomic i32 5, ptr %variable release, align 4
  %old = atomicrmw sub ptr %variable, i32 %v seq_cst
  ret i32 %old
}
