; An image and a sampler are joined again in each block that samples.
; HAS: (?s)OpSampledImage.*OpImageSampleExplicitLod.*OpSampledImage.*OpImageSampleExplicitLod
target triple = "spirv-unknown-vulkan1.3-pixel"

%Combined = type target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0)
%Image = type target("spirv.Image", float, 1, 0, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")

@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

declare <4 x float> @__spirv_ImageSampleExplicitLod(%Combined, <2 x float>, i32, float)
declare %Combined @__spirv_SampledImage(%Image, %Sampler)

define void @main() "hlsl.shader"="pixel" {
  %i = call %Image @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %t = call %Combined @__spirv_SampledImage(%Image %i, %Sampler %s)
  %first = call <4 x float> @__spirv_ImageSampleExplicitLod(%Combined %t, <2 x float> zeroinitializer, i32 2, float 0.0)
  %red = extractelement <4 x float> %first, i32 0
  %again = fcmp fast ogt float %red, 0.5
  br i1 %again, label %more, label %done
more:
  %c = call <4 x float> @__spirv_ImageSampleExplicitLod(%Combined %t, <2 x float> splat (float 0.5), i32 2, float 0.0)
  store <4 x float> %c, ptr addrspace(8) @colour
  br label %done
done:
  ret void
}
