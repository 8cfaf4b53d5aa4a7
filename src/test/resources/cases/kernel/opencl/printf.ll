; printf takes its arguments as they are.
; HAS: OpExtInst %uint \S+ printf \S+ %uint_7 %double_2$
target triple = "spirv64-unknown-unknown"

@format = private addrspace(2) constant [7 x i8] c"%d %f\0A\00"

declare spir_func i32 @printf(ptr addrspace(2), ...)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 7, double 2.0)
  ret void
}
