; A read states the type of texel that it takes the image to have.
; FIRST: resolve-builtins
target triple = "spirv64-unknown-vulkan1.3"

declare <4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <2 x i32>)

define spir_kernel void @f(ptr addrspace(1) %p, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> %at) {
  %texel = call <4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> %at)
  store <4 x float> %texel, ptr addrspace(1) %p
  ret void
}
