target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64v1.4"

@total = addrspace(1) global i32 0, !spirv.Decorations !0
@text = private addrspace(1) constant [4 x i8] c"hot\00", section "llvm.metadata"
@llvm.global.annotations = appending global [1 x { ptr addrspace(1), ptr addrspace(1) }] [{ ptr addrspace(1), ptr addrspace(1) } { ptr addrspace(1) @total, ptr addrspace(1) @text }]

define void @f() {
0:
  %local = alloca i32, align 4, !spirv.Decorations !1
  ret void
}

!0 = !{!2}
!1 = !{!3}
!2 = !{i32 5635, !"hot"}
!3 = !{i32 5635, !"hot"}
