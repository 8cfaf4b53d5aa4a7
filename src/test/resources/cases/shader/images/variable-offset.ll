; Only a gather takes an offset that is not constant.
; REFUSES: llvm.spv.resource.sample needs a constant offset
target triple = "spirv-unknown-vulkan1.3-pixel"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
@in = external addrspace(7) constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %t = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %uv = load <2 x float>, ptr addrspace(7) @in
  %offset = fptosi <2 x float> %uv to <2 x i32>
  %colour = call <4 x float> @llvm.spv.resource.sample(%Texture %t, %Sampler %s, <2 x float> %uv, <2 x i32> %offset)
  store <4 x float> %colour, ptr addrspace(8) @out
  ret void
}
