target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@texture = external addrspace(2) global target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
@sampler = external addrspace(2) global target("spirv.Sampler")

define <4 x float> @colour(<2 x float> %uv, float %level) {
0:
  %t = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr addrspace(2) @texture, align 8
  %s = load target("spirv.Sampler"), ptr addrspace(2) @sampler, align 8
  %1 = call target("spirv.SampledImage", float, 1, 2, 0, 0, 1, 0) @__spirv_SampledImage_R0(target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %t, target("spirv.Sampler") %s)
  %2 = call <4 x float> @__spirv_ImageSampleExplicitLod_R0(target("spirv.SampledImage", float, 1, 2, 0, 0, 1, 0) %1, <2 x float> %uv, i32 2, float %level)
  ret <4 x float> %2
}

declare target("spirv.SampledImage", float, 1, 2, 0, 0, 1, 0) @__spirv_SampledImage_R0(target("spirv.Image", float, 1, 2, 0, 0, 1, 0), target("spirv.Sampler"))
declare <4 x float> @__spirv_ImageSampleExplicitLod_R0(target("spirv.SampledImage", float, 1, 2, 0, 0, 1, 0), <2 x float>, i32, float)
