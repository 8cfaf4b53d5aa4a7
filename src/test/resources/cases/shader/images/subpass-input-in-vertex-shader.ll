; REFUSES: the subpass input .* cannot be used in the vertex shader
target triple = "spirv-unknown-vulkan1.3-vertex"

%Subpass = type target("spirv.Image", float, 6, 2, 0, 0, 2, 0)

@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="vertex" {
  %s = call %Subpass @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !spirv.Decorations !{!{i32 43, i32 0}}
  %c = call <4 x float> @llvm.spv.resource.load.typedbuffer(%Subpass %s, <2 x i32> zeroinitializer)
  store <4 x float> %c, ptr addrspace(8) @colour
  ret void
}
