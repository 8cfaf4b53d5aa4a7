; clang counts one location for a flattened matrix, and one for each matrix of an array.
; HAS: %square Location 0
; HAS: %bones Location 4
; HAS: %tint Location 10
; HAS: %stated Location 5
target triple = "spirv-unknown-vulkan1.3-vertex"

@square = external addrspace(7) global <16 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@bones = external addrspace(7) global [2 x [3 x <4 x float>]], !spirv.Decorations !{!{i32 30, i32 1}}
@tint = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 3}}
@turn = external addrspace(8) global [1 x [3 x <3 x float>]], !spirv.Decorations !{!{i32 30, i32 0}}
@stated = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 5}}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.3"}

define void @main() "hlsl.shader"="vertex" noinline {
  %corner = load <10 x float>, ptr addrspace(7) @square
  %x = extractelement <10 x float> %corner, i32 9
  %c = insertelement <4 x float> zeroinitializer, float %x, i32 0
  store <4 x float> %c, ptr addrspace(8) @stated
  ret void
}
