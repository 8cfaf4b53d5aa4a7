target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@ints = external addrspace(11) global <{ i32 }>, !spirv.Decorations !0
@floats = external addrspace(11) global <{ float }>, !spirv.Decorations !1
@flag = external addrspace(11) global <{ i32 }>, !spirv.Decorations !2
@plain = external addrspace(11) global <{ i32 }>, !spirv.Decorations !3

define void @signal() {
0:
  %field = getelementptr <{ i32 }>, ptr addrspace(11) @flag, i32 0, i32 0
  store volatile i32 1, ptr addrspace(11) %field, align 4
  ret void
}

!0 = !{!4, !5, !6}
!1 = !{!4, !5, !7}
!2 = !{!4, !8, !9}
!3 = !{!4, !10}
!4 = !{i32 34, i32 0}
!5 = !{i32 33, i32 0}
!6 = !{i32 20}
!7 = !{i32 20}
!8 = !{i32 33, i32 1}
!9 = !{i32 23}
!10 = !{i32 33, i32 2}
