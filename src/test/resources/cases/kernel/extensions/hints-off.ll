; LACKS: INTEL|ALTERA|OpExtension
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) noinline optnone !max_work_group_size !{i32 4} !stall_enable !{i32 1} {
  %x = load float, ptr addrspace(1) %in, !alias.scope !2
  %r = fdiv float 1.0, %x, !fpmath !{float 2.5}
  store float %r, ptr addrspace(1) %out, !noalias !2, !spirv.DecorationCacheControlINTEL !{!3}
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
!3 = !{i32 6443, i32 1, i32 2, i32 1}
