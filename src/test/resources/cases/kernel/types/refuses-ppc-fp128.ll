; A value of a float wider than double is refused where it arises.
; REFUSES: :8:.*ppc_fp128 is not supported: SPIR-V has no floating-point type wider than double
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %narrow = load double, ptr addrspace(1) %in
  %sum = fadd double %narrow, %narrow
  %wide = fpext double %sum to ppc_fp128
  store ppc_fp128 %wide, ptr addrspace(1) %out
  ret void
}
