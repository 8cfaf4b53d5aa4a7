; A bool input becomes an i32, and a one-lane output a scalar. A vector of four floats stays.
target triple = "spirv-unknown-vulkan1.3-compute"

@flag = external addrspace(7) global i1, !spirv.Decorations !0
@color = external addrspace(7) global <4 x float>, !spirv.Decorations !1
@single = external addrspace(8) global <1 x float>, !spirv.Decorations !0

define i1 @f() {
  %set = load i1, ptr addrspace(7) @flag
  ret i1 %set
}

; Decoration 30 is Location.
!0 = !{!{i32 30, i32 0}}
!1 = !{!{i32 30, i32 1}}
