; REFUSES: '__spirv_SampledImage' gives a handle that cannot be chosen
target triple = "spirv-unknown-vulkan1.3-pixel"

%Combined = type target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0)
%Image = type target("spirv.Image", float, 1, 0, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")

@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

declare <4 x float> @__spirv_ImageSampleExplicitLod(%Combined, <2 x float>, i32, float)
declare %Combined @__spirv_SampledImage(%Image, %Sampler)
declare i1 @__spirv_SpecConstant(i32, i1)

define void @main() "hlsl.shader"="pixel" {
  %i = call %Image @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %bound = call %Combined @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %made = call %Combined @__spirv_SampledImage(%Image %i, %Sampler %s)
  %which = call i1 @__spirv_SpecConstant(i32 0, i1 true)
  %t = select i1 %which, %Combined %made, %Combined %bound
  %c = call <4 x float> @__spirv_ImageSampleExplicitLod(%Combined %t, <2 x float> zeroinitializer, i32 2, float 0.0)
  store <4 x float> %c, ptr addrspace(8) @colour
  ret void
}
