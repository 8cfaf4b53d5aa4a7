; These decorations are for a shader's resources.
; LACKS: NonWritable|NonReadable
target triple = "spirv64"

@table = addrspace(1) global i32 7, !spirv.Decorations !0

!0 = !{!1, !2}
!1 = !{i32 24}
!2 = !{i32 25}
