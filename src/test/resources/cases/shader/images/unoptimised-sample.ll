; At -O0 a constant offset reaches the sample through a method and its variables.
; TEXT-ONLY: LLVM 22 does not have these intrinsics yet
; HAS: OpImageSampleImplicitLod .* ConstOffset
target triple = "spirv-unknown-vulkan1.3-pixel"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
@in = external addrspace(7) constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}}

define hidden <1 x float> @sample(ptr %this, %Sampler %s, <2 x float> %uv, <2 x i32> %offset) {
  %offset.addr = alloca <2 x i32>
  store <2 x i32> %offset, ptr %offset.addr
  %t = load %Texture, ptr %this
  %by = load <2 x i32>, ptr %offset.addr
  %texel = call <1 x float> @llvm.spv.resource.sample(%Texture %t, %Sampler %s, <2 x float> %uv, <2 x i32> %by)
  ret <1 x float> %texel
}

define void @main() "hlsl.shader"="pixel" {
  %this = alloca %Texture
  %t = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %uv = load <2 x float>, ptr addrspace(7) @in
  store %Texture %t, ptr %this
  %texel = call <1 x float> @sample(ptr %this, %Sampler %s, <2 x float> %uv, <2 x i32> <i32 1, i32 2>)
  %red = extractelement <1 x float> %texel, i32 0
  store float %red, ptr addrspace(8) @out
  ret void
}
