; A user's overload of a builtin's name, for other types or with a body, is an ordinary function.
; IMPORTS: _Z3minP5PointS0_ _Z3logPKc
; LACKS: OpExtInst
target triple = "spirv64-unknown-unknown"

declare spir_func void @_Z3minP5PointS0_(ptr, ptr)
declare spir_func void @_Z3logPKc(ptr)

define spir_func float @_Z4sqrtf(float %x) {
  ret float %x
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @_Z3minP5PointS0_(ptr null, ptr null)
  call spir_func void @_Z3logPKc(ptr null)
  %x = call spir_func float @_Z4sqrtf(float 2.0)
  ret void
}
