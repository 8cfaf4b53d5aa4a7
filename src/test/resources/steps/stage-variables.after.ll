target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@flag = external addrspace(7) global i32, !spirv.Decorations !0
@color = external addrspace(7) global <4 x float>, !spirv.Decorations !1
@single = external addrspace(8) global float, !spirv.Decorations !0

define i1 @f() {
0:
  %1 = load i32, ptr addrspace(7) @flag, align 4
  %2 = icmp ne i32 %1, 0
  ret i1 %2
}

!0 = !{!2}
!1 = !{!3}
!2 = !{i32 30, i32 0}
!3 = !{i32 30, i32 1}
