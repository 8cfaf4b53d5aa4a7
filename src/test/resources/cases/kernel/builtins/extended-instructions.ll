; OpenCL.std instructions called by name, with pointers, a literal and a scalar among vectors.
; IN: 0x41400000 5 7
; OUT: 4 7 6
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %exponent.at = alloca i32
  %twelve = load float, ptr addrspace(1) %in
  %fraction = call float @_Z17__spirv_ocl_frexpfPi(float %twelve, ptr %exponent.at)
  %exponent = load i32, ptr %exponent.at
  %three = call <3 x i32> @_Z24__spirv_ocl_vloadn_Rint3mPU3AS1Kii(i64 0, ptr addrspace(1) %in, i32 3)
  %last = extractelement <3 x i32> %three, i32 2
  %raised = call <3 x i32> @_Z17__spirv_ocl_s_maxDv3_ii(<3 x i32> %three, i32 6)
  %middle = extractelement <3 x i32> %raised, i32 1
  %out.0 = insertvalue [3 x i32] poison, i32 %exponent, 0
  %out.1 = insertvalue [3 x i32] %out.0, i32 %last, 1
  %out.2 = insertvalue [3 x i32] %out.1, i32 %middle, 2
  store [3 x i32] %out.2, ptr addrspace(1) %out
  ret void
}

declare float @_Z17__spirv_ocl_frexpfPi(float, ptr)
declare <3 x i32> @_Z24__spirv_ocl_vloadn_Rint3mPU3AS1Kii(i64, ptr addrspace(1), i32)
declare <3 x i32> @_Z17__spirv_ocl_s_maxDv3_ii(<3 x i32>, i32)
