; REFUSES: :4:\d+: error: the stated linkage of a definition cannot be Import
target triple = "spirv64"

@table = addrspace(1) global i32 7, !spirv.Decorations !0

!0 = !{!1}
!1 = !{i32 41, !"table", i32 1}
