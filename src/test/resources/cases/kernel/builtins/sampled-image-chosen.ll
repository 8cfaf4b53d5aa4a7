; A sampled image serves only its own block, so each choice makes its own.
; HAS: OpSampledImage .* %nearest\n.*OpImageSample
; HAS: OpSampledImage .* %linear\n.*OpImageSample
target triple = "spirv64"

%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%sampled = type target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0)
%sampler = type target("spirv.Sampler")

declare spir_func %sampled @__spirv_SampledImage(%image, %sampler)
declare spir_func <4 x float> @__spirv_ImageSampleExplicitLod(%sampled, <2 x float>, i32, float)

define spir_func <4 x float> @choose(i1 %sharp, %image %photo, %sampler %nearest, %sampler %linear) {
  %first = call spir_func %sampled @__spirv_SampledImage(%image %photo, %sampler %nearest)
  %second = call spir_func %sampled @__spirv_SampledImage(%image %photo, %sampler %linear)
  %chosen = select i1 %sharp, %sampled %first, %sampled %second
  %texel = call spir_func <4 x float> @__spirv_ImageSampleExplicitLod(%sampled %chosen, <2 x float> zeroinitializer, i32 2, float 0.0)
  ret <4 x float> %texel
}
