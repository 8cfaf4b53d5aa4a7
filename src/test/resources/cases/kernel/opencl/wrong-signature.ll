; A builtin with a reserved name and a signature that it does not have is refused where it is called.
; REFUSES: :8:3: error: builtin '__spirv_ocl_nan' has no form with the signature float \(float, float\)
target triple = "spirv64-unknown-unknown"

declare spir_func float @_Z15__spirv_ocl_nanff(float, float)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = call spir_func float @_Z15__spirv_ocl_nanff(float 1.0, float 2.0)
  ret void
}
