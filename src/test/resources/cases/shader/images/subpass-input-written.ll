; REFUSES: needs an image that is no subpass input
target triple = "spirv-unknown-vulkan1.3-pixel"

%Subpass = type target("spirv.Image", float, 6, 2, 0, 0, 2, 0)

define void @main() "hlsl.shader"="pixel" {
  %s = call %Subpass @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !spirv.Decorations !{!{i32 43, i32 0}}
  call void @llvm.spv.resource.store.typedbuffer(%Subpass %s, <2 x i32> zeroinitializer, <4 x float> zeroinitializer)
  ret void
}
