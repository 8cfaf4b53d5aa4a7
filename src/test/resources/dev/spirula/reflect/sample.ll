; A pixel shader with one of everything that reflection tells of. sample.json is what --reflect writes for it.
target triple = "spirv-unknown-vulkan1.3-pixel"

%Weights = type target("spirv.VulkanBuffer", [0 x double], 12, 0)
%Frame = type <{ <3 x float>, i32, [2 x float] }>

@name = private constant [8 x i8] c"weights\00"
@frame = external hidden addrspace(13) externally_initialized global %Frame
@place = external hidden addrspace(7) constant <4 x float>, !spirv.Decorations !{!{i32 11, i32 15}}
@"tint \22é\22\0A" = external hidden addrspace(7) constant <4 x float>, !spirv.Decorations !{!{i32 30, i32 2}}
@colour = external hidden addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @shade() "hlsl.shader"="pixel" {
  %layerAt = getelementptr %Frame, ptr addrspace(13) @frame, i32 0, i32 1
  %layer = load i32, ptr addrspace(13) %layerAt
  %weights = call %Weights @llvm.spv.resource.handlefrombinding(i32 1, i32 3, i32 1, i32 0, ptr @name)
  %weightAt = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Weights %weights, i32 %layer)
  %weight = load double, ptr addrspace(11) %weightAt
  %narrow = fptrunc double %weight to float
  %gain = call float @_Z20__spirv_SpecConstantif(i32 7, float 1.5)
  %alpha = fmul float %narrow, %gain
  %place = load <4 x float>, ptr addrspace(7) @place
  %tint = load <4 x float>, ptr addrspace(7) @"tint \22é\22\0A"
  %mixed = fmul <4 x float> %place, %tint
  %colour = insertelement <4 x float> %mixed, float %alpha, i32 3
  store <4 x float> %colour, ptr addrspace(8) @colour
  ret void
}

declare float @_Z20__spirv_SpecConstantif(i32, float)
