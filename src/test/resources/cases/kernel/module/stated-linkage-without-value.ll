; A variable that has no value may be imported or exported, whatever its own linkage.
; HAS: LinkageAttributes "theirs" Import
; HAS: LinkageAttributes "ours" Export
target triple = "spirv64"

@defined = addrspace(1) global i32 undef, !spirv.Decorations !0
@declared = external addrspace(1) global i32, !spirv.Decorations !2

!0 = !{!1}
!1 = !{i32 41, !"theirs", i32 1}
!2 = !{!3}
!3 = !{i32 41, !"ours", i32 0}
