target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define void @f(ptr addrspace(1) %p) {
0:
  %1 = getelementptr i32, ptr addrspace(1) %p, i32 0, !spirv.Decorations !0
  %value = load i32, ptr addrspace(1) %1, align 4, !spirv.DecorationCacheControlINTEL !1
  store i32 %value, ptr addrspace(1) %p, align 4
  ret void
}

!0 = !{!2}
!1 = !{!3}
!2 = !{i32 6442, i32 0, i32 1}
!3 = !{i32 6442, i32 0, i32 1, i32 0}
