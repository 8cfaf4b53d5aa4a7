; Arrays, cubes, multisampled and storage images, with their sizes.
; TEXT-ONLY: LLVM 22 does not have these intrinsics yet
; HAS: OpImageQuerySamples
; HAS: OpImageFetch .* Sample 
; HAS: OpImageRead \S+ \S+ \S+$
; HAS: OpCapability SampledCubeArray
target triple = "spirv-unknown-vulkan1.3-compute"

%Cubes = type target("spirv.Image", float, 3, 2, 1, 0, 1, 0)
%Layers = type target("spirv.Image", float, 1, 2, 1, 1, 1, 0)
%Volume = type target("spirv.Image", float, 2, 2, 0, 0, 2, 1)
%Sampler = type target("spirv.Sampler")

define void @main() "hlsl.shader"="compute" {
  %cubes = call %Cubes @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %layers = call %Layers @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %volume = call %Volume @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %size = call <3 x i32> @llvm.spv.resource.getdimensions.xyz(%Cubes %cubes)
  %more = call <4 x i32> @llvm.spv.resource.getdimensions.ms.xyz(%Layers %layers)
  %samples = extractelement <4 x i32> %more, i32 3
  %direction = call <4 x float> @llvm.spv.resource.load.ms(%Layers %layers, <3 x i32> %size, i32 %samples, <2 x i32> <i32 1, i32 2>)
  %level = call float @llvm.spv.resource.load.level(%Volume %volume, <3 x i32> %size, i32 poison, <3 x i32> zeroinitializer)
  %sky = call <4 x float> @llvm.spv.resource.samplelevel(%Cubes %cubes, %Sampler %s, <4 x float> %direction, float %level, <3 x i32> zeroinitializer)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Volume %volume, <3 x i32> %size)
  store <4 x float> %sky, ptr addrspace(11) %at
  ret void
}
