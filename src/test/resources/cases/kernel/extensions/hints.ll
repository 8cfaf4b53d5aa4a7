; FLAGS: --spirv-ext=all
; HAS: DontInline\|OptNoneEXT
; HAS: Aligned\|AliasScopeINTELMask 4
; HAS: Aligned\|NoAliasINTELMask 4
; HAS: CacheControlStoreINTEL 1 WriteBackINTEL
; HAS: NoGlobalOffsetINTEL
; HAS: NumSIMDWorkitemsINTEL 4
; HAS: StreamingInterfaceINTEL 1
; HAS: BufferLocationALTERA 2
; HAS: OpAssumeTrueKHR
; HAS: OpArithmeticFenceEXT
; HAS: LinkOnceODR
target triple = "spirv64"

define linkonce_odr float @fence(float %x, i1 %known) noinline optnone {
  call void @llvm.assume(i1 %known)
  %r = call float @llvm.arithmetic.fence(float %x)
  ret float %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !no_global_work_offset !{} !num_simd_work_items !{i32 4} !ip_interface !3 !kernel_arg_buffer_location !{i32 -1, i32 2} {
  %x = load i32, ptr addrspace(1) %in, !alias.scope !2
  store i32 %x, ptr addrspace(1) %out, !noalias !2, !spirv.DecorationCacheControlINTEL !{!4}
  call float @fence(float 1.0, i1 true), !noalias !2
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
!3 = !{!"streaming", !"stall_free_return"}
!4 = !{i32 6443, i32 1, i32 2, i32 1}
