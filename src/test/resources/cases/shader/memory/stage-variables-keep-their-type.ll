; An input or output that is accessed as another type goes through a local copy.
; HAS: %colour = OpVariable %_ptr_Input_v4float Input
; HAS: %result = OpVariable %_ptr_Output_v4float Output
; HAS: OpDecorate %result Location 0
target triple = "spirv-unknown-vulkan1.3-pixel"

@colour = external hidden addrspace(7) constant <4 x float>, !spirv.Decorations !0
@result = external hidden addrspace(8) global <4 x float>, !spirv.Decorations !0

define void @main() "hlsl.shader"="pixel" {
  %at = getelementptr i8, ptr addrspace(7) @colour, i32 5
  %byte = load i8, ptr addrspace(7) %at
  store <4 x float> zeroinitializer, ptr addrspace(8) @result
  store i8 %byte, ptr addrspace(8) @result
  ret void
}

!0 = !{!1}
!1 = !{i32 30, i32 0}
