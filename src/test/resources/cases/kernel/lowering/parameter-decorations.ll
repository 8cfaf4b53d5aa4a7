; Each parameter has its own list of decorations.
; HAS: OpDecorate %out Restrict
; HAS: OpDecorate %in Alignment 64
; LACKS: Alignment 4$
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) align 4 %in) !spirv.ParameterDecorations !0 {
  ret void
}

!0 = !{!1, !2}
!1 = !{!3}
!2 = !{!4}
!3 = !{i32 19}
!4 = !{i32 44, i32 64}
