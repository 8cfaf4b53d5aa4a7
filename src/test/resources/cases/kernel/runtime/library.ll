; A module without entry points keeps its imports.
; IMPORTS: strlen
; HAS: "strlen" Import
target triple = "spirv64"

define i64 @length(ptr addrspace(1) %text) {
  %length = call i64 @strlen(ptr addrspace(1) %text)
  ret i64 %length
}

declare i64 @strlen(ptr addrspace(1))
