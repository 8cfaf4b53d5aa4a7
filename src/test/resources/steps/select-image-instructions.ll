; Sampling first joins the image and the sampler. The level becomes the image operand Lod (2), and an offset of zero
; is left out.
; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")

@texture = external addrspace(2) global %Texture
@sampler = external addrspace(2) global %Sampler

define <4 x float> @colour(<2 x float> %uv, float %level) {
  %t = load %Texture, ptr addrspace(2) @texture
  %s = load %Sampler, ptr addrspace(2) @sampler
  %colour = call <4 x float> @llvm.spv.resource.samplelevel(%Texture %t, %Sampler %s, <2 x float> %uv, float %level, <2 x i32> zeroinitializer)
  ret <4 x float> %colour
}
