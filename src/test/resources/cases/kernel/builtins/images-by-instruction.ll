; The name tells whether a texel is signed.
; HAS: OpImageRead .* ZeroExtend
; HAS: OpImageSampleExplicitLod .* Lod\|SignExtend
; HAS: OpConstantSampler %\w+ Clamp 0 Nearest
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %image) {
  %read = call <4 x i32> @__spirv_ImageRead_Ruint4(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %image, i32 0)
  %sampler = call target("spirv.Sampler") @__spirv_ConstantSampler(i32 2, i32 0, i32 0)
  %both = call target("spirv.SampledImage", void, 0, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler)
  %sample = call <4 x i32> @__spirv_ImageSampleExplicitLod_Rint4(target("spirv.SampledImage", void, 0, 0, 0, 0, 0, 0, 0) %both, i32 0, i32 2, float 0.0)
  ret void
}

declare <4 x i32> @__spirv_ImageRead_Ruint4(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0), i32)
declare target("spirv.Sampler") @__spirv_ConstantSampler(i32, i32, i32)
declare target("spirv.SampledImage", void, 0, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"))
declare <4 x i32> @__spirv_ImageSampleExplicitLod_Rint4(target("spirv.SampledImage", void, 0, 0, 0, 0, 0, 0, 0), i32, i32, float)
