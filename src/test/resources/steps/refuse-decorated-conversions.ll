; Widening the i24 would change the limits at which this conversion saturates (decoration 28).
; REFUSES: SPIR-V has no i24, so this conversion cannot be decorated
target triple = "spirv64"

define i24 @f(float %x) {
  %saturated = fptosi float %x to i24, !spirv.Decorations !0
  ret i24 %saturated
}

!0 = !{!1}
!1 = !{i32 28}
