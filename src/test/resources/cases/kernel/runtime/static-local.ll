; Work-items share the guard of a static local variable.
; REFUSES: static local variable.*-fno-threadsafe-statics
target triple = "spirv64"

@guard = internal addrspace(1) global i64 0

define spir_kernel void @test(ptr addrspace(1) %out) {
  %first = call i32 @__cxa_guard_acquire(ptr addrspace(1) @guard)
  store i32 %first, ptr addrspace(1) %out
  ret void
}

declare i32 @__cxa_guard_acquire(ptr addrspace(1))
