; Halves in memory need Float16Buffer only.
; LACKS: OpCapability Float16$
; IN: 0 0x40003c00
; OUT: 0x3f800000 0x40000000 0x40003c00
target triple = "spirv64-unknown-unknown"

declare spir_func <2 x float> @_Z11vload_half2mPU3AS1KDh(i64, ptr addrspace(1))
declare spir_func void @_Z7vstore2Dv2_fmPU3AS1f(<2 x float>, i64, ptr addrspace(1))
declare spir_func void @_Z16vstore_half2_rtzDv2_fmPU3AS1Dh(<2 x float>, i64, ptr addrspace(1))

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = call spir_func <2 x float> @_Z11vload_half2mPU3AS1KDh(i64 1, ptr addrspace(1) %in)
  call spir_func void @_Z7vstore2Dv2_fmPU3AS1f(<2 x float> %v, i64 0, ptr addrspace(1) %out)
  call spir_func void @_Z16vstore_half2_rtzDv2_fmPU3AS1Dh(<2 x float> %v, i64 2, ptr addrspace(1) %out)
  ret void
}
