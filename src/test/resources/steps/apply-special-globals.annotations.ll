; The annotations of a global and of a local variable become UserSemantic decorations (5635).
target triple = "spirv64v1.4"

@total = addrspace(1) global i32 0
@text = private addrspace(1) constant [4 x i8] c"hot\00", section "llvm.metadata"
@llvm.global.annotations = appending global [1 x { ptr addrspace(1), ptr addrspace(1) }]
  [{ ptr addrspace(1), ptr addrspace(1) } { ptr addrspace(1) @total, ptr addrspace(1) @text }]

declare void @llvm.var.annotation.p0.p1(ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1))

define void @f() {
  %local = alloca i32
  call void @llvm.var.annotation.p0.p1(ptr %local, ptr addrspace(1) @text, ptr addrspace(1) null, i32 1, ptr addrspace(1) null)
  ret void
}
