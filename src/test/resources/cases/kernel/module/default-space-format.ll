; A format in address space 0 moves to constant memory.
; HAS: OpVariable \S+ UniformConstant
; HAS: printf
target triple = "spirv64-unknown-unknown"

@format = private constant [3 x i8] c"%d\00"

declare spir_func i32 @printf(ptr, ...)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func i32 (ptr, ...) @printf(ptr @format, i32 1)
  ret void
}
