; REFUSES: __spirv_Image gives its image
target triple = "spirv-unknown-vulkan1.3-pixel"

%Combined = type target("spirv.SampledImage", float, 1, 0, 0, 0, 1, 0)

@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %t = call %Combined @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %c = call <4 x float> @llvm.spv.resource.load.typedbuffer(%Combined %t, <2 x i32> zeroinitializer)
  store <4 x float> %c, ptr addrspace(8) @colour
  ret void
}
