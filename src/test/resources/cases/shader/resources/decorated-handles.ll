; What is stated of a handle reaches its variable.
; HAS: %Table Coherent
; HAS: %Params InputAttachmentIndex 3
; LACKS: %Params (Coherent|NonWritable)
target triple = "spirv-unknown-vulkan1.3-pixel"

@t = private constant [6 x i8] c"Table\00"
@b = private constant [7 x i8] c"Params\00"

declare <4 x float> @__spirv_ImageRead(target("spirv.Image", float, 6, 0, 0, 0, 2, 0), <2 x i32>)

define void @main() "hlsl.shader"="pixel" {
  %data = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @t), !spirv.Decorations !{!{i32 23}}
  %colour = call target("spirv.Image", float, 6, 0, 0, 0, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @b), !spirv.Decorations !{!{i32 43, i32 3}}
  %texel = call <4 x float> @__spirv_ImageRead(target("spirv.Image", float, 6, 0, 0, 0, 2, 0) %colour, <2 x i32> zeroinitializer)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %data, i32 0)
  store <4 x float> %texel, ptr addrspace(11) %at
  ret void
}
