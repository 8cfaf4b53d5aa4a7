; FLAGS: --spirv-ext=+SPV_INTEL_maximum_registers
; HAS: %k MaximumRegistersINTEL 2
; HAS: %l NamedMaximumRegistersINTEL AutoINTEL
; HAS: %m MaximumRegistersIdINTEL %uint_2
target triple = "spirv64"

define spir_kernel void @k() !RegisterAllocMode !0 { ret void }
define spir_kernel void @l() !RegisterAllocMode !1 { ret void }
define spir_kernel void @m() !RegisterAllocMode !2 { ret void }
!0 = !{i32 2}
!1 = !{!"AutoINTEL"}
!2 = !{!0}
