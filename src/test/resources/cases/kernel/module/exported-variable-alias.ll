; A variable that exports no name of its own takes that of its alias, and llvm.used exports an alias too.
; HAS: LinkageAttributes "public" Export
; HAS: LinkageAttributes "pinned" Export
target triple = "spirv64"

@hidden = internal addrspace(1) global i32 1
@public = alias i32, ptr addrspace(1) @hidden
@pinned = internal alias i32 (), ptr @one
@llvm.used = appending global [1 x ptr] [ptr @pinned], section "llvm.metadata"

define internal i32 @one() {
  ret i32 1
}
