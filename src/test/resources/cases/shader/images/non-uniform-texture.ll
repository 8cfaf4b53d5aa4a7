; The sampled image of a texture that invocations disagree on is NonUniform.
; TEXT-ONLY: LLVM 22 does not have these intrinsics yet
; HAS: (?s)OpDecorate (%\w+) NonUniform.*\1 = OpSampledImage
; HAS: SampledImageArrayNonUniformIndexing
target triple = "spirv-unknown-vulkan1.3-pixel"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
@in = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %which = load i32, ptr addrspace(7) @in
  %index = call i32 @llvm.spv.resource.nonuniformindex(i32 %which)
  %t = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 %index, ptr null)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %colour = call <4 x float> @llvm.spv.resource.sample(%Texture %t, %Sampler %s, <2 x float> zeroinitializer, <2 x i32> zeroinitializer)
  store <4 x float> %colour, ptr addrspace(8) @out
  ret void
}
