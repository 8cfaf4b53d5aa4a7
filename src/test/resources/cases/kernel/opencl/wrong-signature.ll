; A builtin that is declared with a signature it does not have is refused where it is called.
; REFUSES: :8:3: error: builtin 'sqrt' has no form with the signature float \(float, float\)
target triple = "spirv64-unknown-unknown"

declare spir_func float @_Z4sqrtff(float, float)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = call spir_func float @_Z4sqrtff(float 1.0, float 2.0)
  ret void
}
