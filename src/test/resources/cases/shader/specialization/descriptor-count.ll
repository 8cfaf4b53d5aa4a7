; HAS: (?s)(%\w+) = OpSpecConstant %uint 3.*OpTypeArray %\w+ \1\n
; LACKS: RuntimeDescriptorArray
target triple = "spirv-unknown-vulkan1.3-pixel"

%Combined = type target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0)

@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

declare i32 @__spirv_SpecConstant(i32, i32)
declare <4 x float> @__spirv_ImageSampleExplicitLod(%Combined, <2 x float>, i32, float)

define void @main() "hlsl.shader"="pixel" {
  %count = call i32 @__spirv_SpecConstant(i32 5, i32 3)
  %t = call %Combined @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 %count, i32 1, ptr null)
  %c = call <4 x float> @__spirv_ImageSampleExplicitLod(%Combined %t, <2 x float> zeroinitializer, i32 2, float 0.0)
  store <4 x float> %c, ptr addrspace(8) @colour
  ret void
}
