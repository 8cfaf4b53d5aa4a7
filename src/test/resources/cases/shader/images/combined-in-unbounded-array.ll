; A non-uniform index marks the handle, and the image that is taken from it.
; HAS: OpCapability SampledImageArrayNonUniformIndexing
; HAS: (?s)OpDecorate (%\w+) NonUniform.*\1 = OpImage %
; HAS: OpImageSampleDrefImplicitLod .* Bias\|ConstOffset
; HAS: OpImageGather
; HAS: OpImageQueryLod
; LACKS: OpTypeSampler
target triple = "spirv-unknown-vulkan1.3-pixel"

%Combined = type target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0)
%Image = type target("spirv.Image", float, 1, 0, 0, 0, 1, 0)

@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@which = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

declare float @__spirv_ImageSampleDrefImplicitLod(%Combined, <2 x float>, float, i32, float, <2 x i32>)
declare <2 x float> @__spirv_ImageQueryLod(%Combined, <2 x float>)
declare <4 x float> @__spirv_ImageGather(%Combined, <2 x float>, i32)
declare %Image @__spirv_Image(%Combined)
declare <4 x float> @__spirv_ImageFetch(%Image, <2 x i32>, i32, i32)

define void @main() "hlsl.shader"="pixel" {
  %which = load i32, ptr addrspace(7) @which
  %index = call i32 @llvm.spv.resource.nonuniformindex(i32 %which)
  %t = call %Combined @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 -1, i32 %index, ptr null)
  %lit = call float @__spirv_ImageSampleDrefImplicitLod(%Combined %t, <2 x float> zeroinitializer, float 0.5, i32 9, float 1.0, <2 x i32> <i32 1, i32 2>)
  %lod = call <2 x float> @__spirv_ImageQueryLod(%Combined %t, <2 x float> zeroinitializer)
  %four = call <4 x float> @__spirv_ImageGather(%Combined %t, <2 x float> %lod, i32 1)
  %image = call %Image @__spirv_Image(%Combined %t)
  %texel = call <4 x float> @__spirv_ImageFetch(%Image %image, <2 x i32> zeroinitializer, i32 2, i32 0)
  %sum = fadd fast <4 x float> %four, %texel
  %c = insertelement <4 x float> %sum, float %lit, i32 0
  store <4 x float> %c, ptr addrspace(8) @colour
  ret void
}
