; The fourth lane of a gradient in three dimensions is padding.
; HAS: OpVectorShuffle %v3float
; HAS: OpImageSampleExplicitLod .* Grad
target triple = "spirv64-unknown-unknown"

define <4 x float> @f(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <4 x float> %at) {
  %texel = call <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <4 x float> %at, <4 x float> %at, <4 x float> %at)
  ret <4 x float> %texel
}

declare <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <4 x float>, <4 x float>, <4 x float>)
