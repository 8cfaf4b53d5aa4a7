; Chosen images may be returned, made into sampled images, or loaded where their uses cannot see them.
; LACKS: (?s)(%\S+) = OpType(?:Image|Sampler|SampledImage)\b.*= Op(?:Select|Phi) \1\s
target triple = "spirv64-unknown-unknown"

declare target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"))
declare target("spirv.Sampler") @__translate_sampler_initializer(i32)
declare <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0), <2 x float>, i32, float)

define internal target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @pick(i1 %first, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %b) {
  %image = select i1 %first, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %b
  ret target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image
}

define spir_kernel void @test(ptr addrspace(1) %out, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %b, i32 %n) {
entry:
  %stored = alloca target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
  store target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, ptr %stored
  %first = icmp eq i32 %n, 0
  %picked = call target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @pick(i1 %first, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %b)
  br i1 %first, label %left, label %right
left:
  %loaded = load target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), ptr %stored
  %sharp = call target("spirv.Sampler") @__translate_sampler_initializer(i32 18)
  %sharpA = call target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, target("spirv.Sampler") %sharp)
  br label %join
right:
  %smooth = call target("spirv.Sampler") @__translate_sampler_initializer(i32 34)
  %smoothB = call target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %b, target("spirv.Sampler") %smooth)
  br label %join
join:
  %image = phi target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) [ %loaded, %left ], [ %picked, %right ]
  %sampler = phi target("spirv.Sampler") [ %sharp, %left ], [ %smooth, %right ]
  %chosen = phi target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) [ %sharpA, %left ], [ %smoothB, %right ]
  %combined = call target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler)
  %x = call <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %combined, <2 x float> zeroinitializer, i32 2, float 0.0)
  %y = call <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %chosen, <2 x float> zeroinitializer, i32 2, float 0.0)
  %sum = fadd <4 x float> %x, %y
  store <4 x float> %sum, ptr addrspace(1) %out
  ret void
}
