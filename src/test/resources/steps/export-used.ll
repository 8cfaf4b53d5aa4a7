; The members of llvm.used become exports. @unlisted stays internal.
target triple = "spirv64"

@listed = internal addrspace(1) global i32 1
@unlisted = internal addrspace(1) global i32 2
@llvm.used = appending global [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @listed to ptr), ptr @helper]

define hidden void @helper() {
  ret void
}
