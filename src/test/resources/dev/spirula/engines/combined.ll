; Adds a sample, a fetched texel and what is already drawn.
target triple = "spirv-unknown-vulkan1.3-pixel"

%Combined = type target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0)
%Image = type target("spirv.Image", float, 1, 0, 0, 0, 1, 0)
%Subpass = type target("spirv.Image", float, 6, 2, 0, 0, 2, 0)

@passed = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 3}}
@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

declare <4 x float> @__spirv_ImageSampleImplicitLod(%Combined, <2 x float>)
declare %Image @__spirv_Image(%Combined)

define internal <4 x float> @sample(%Combined %texture) {
  %at = load <2 x float>, ptr addrspace(7) @passed
  %sample = call <4 x float> @__spirv_ImageSampleImplicitLod(%Combined %texture, <2 x float> %at)
  ret <4 x float> %sample
}

define void @main() "hlsl.shader"="pixel" {
  %texture = call %Combined @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %sample = call <4 x float> @sample(%Combined %texture)
  %image = call %Image @__spirv_Image(%Combined %texture)
  %pointer = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Image %image, <2 x i32> <i32 1, i32 1>)
  %texel = load <4 x float>, ptr addrspace(11) %pointer
  %canvas = call %Subpass @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null), !spirv.Decorations !{!{i32 43, i32 0}}
  %drawn = call <4 x float> @llvm.spv.resource.load.typedbuffer(%Subpass %canvas, <2 x i32> zeroinitializer)
  %both = fadd fast <4 x float> %sample, %texel
  %colour = fadd fast <4 x float> %both, %drawn
  store <4 x float> %colour, ptr addrspace(8) @colour
  ret void
}
