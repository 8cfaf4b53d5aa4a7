; A subpass input is only read, so it is of the class t.
; TEXT-ONLY: LLVM 22 lacks the intrinsic
; FLAGS: -fvk-t-shift 5 all
; HAS: Binding 5
; HAS: InputAttachmentIndex 0
; HAS: OpImageRead .* Sample
; LACKS: WithoutFormat|StorageImageMultisample
target triple = "spirv-unknown-vulkan1.3-pixel"

%Subpass = type target("spirv.Image", float, 6, 2, 0, 1, 2, 0)

@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %s = call %Subpass @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 2, i32 1, ptr null), !spirv.Decorations !{!{i32 43, i32 0}}
  %c = call <4 x float> @llvm.spv.resource.load.ms(%Subpass %s, <2 x i32> zeroinitializer, i32 3, <2 x i32> zeroinitializer)
  store <4 x float> %c, ptr addrspace(8) @colour
  ret void
}
