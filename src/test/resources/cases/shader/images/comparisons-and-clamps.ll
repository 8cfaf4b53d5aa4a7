; Depth comparisons, least levels of detail, and the level itself.
; TEXT-ONLY: LLVM 22 does not have these intrinsics yet
; HAS: OpImageSampleDrefImplicitLod .* ConstOffset\|MinLod
; HAS: OpImageSampleDrefExplicitLod .* Lod %float_0$
; HAS: OpImageDrefGather .* Offset
; HAS: OpImageSampleImplicitLod .* Bias\|MinLod
; HAS: OpImageSampleExplicitLod .* Grad\|MinLod
; HAS: OpImageQueryLod
target triple = "spirv-unknown-vulkan1.3-pixel"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
@in = external addrspace(7) constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %t = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %uv = load <2 x float>, ptr addrspace(7) @in
  %level = call float @llvm.spv.resource.calculate.lod(%Texture %t, %Sampler %s, <2 x float> %uv)
  %a = call float @llvm.spv.resource.samplecmp.clamp(%Texture %t, %Sampler %s, <2 x float> %uv, float 0.5, <2 x i32> <i32 1, i32 -1>, float %level)
  %b = call float @llvm.spv.resource.samplecmplevelzero(%Texture %t, %Sampler %s, <2 x float> %uv, float %a, <2 x i32> zeroinitializer)
  %c = call float @llvm.spv.resource.samplebias.clamp(%Texture %t, %Sampler %s, <2 x float> %uv, float %b, <2 x i32> zeroinitializer, float 1.0)
  %d = call float @llvm.spv.resource.samplegrad.clamp(%Texture %t, %Sampler %s, <2 x float> %uv, <2 x float> %uv, <2 x float> %uv, <2 x i32> zeroinitializer, float %c)
  %offset = fptosi <2 x float> %uv to <2 x i32>
  %e = call <4 x float> @llvm.spv.resource.gather.cmp(%Texture %t, %Sampler %s, <2 x float> %uv, float %d, <2 x i32> %offset)
  store <4 x float> %e, ptr addrspace(8) @out
  ret void
}
