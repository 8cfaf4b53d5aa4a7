; FLAGS: --spirv-ext=+SPV_KHR_untyped_pointers
; HAS: OpIMul %ulong %ulong_1 %ulong_4\s+OpUntypedPrefetchKHR %p
; HAS: OpUntypedGroupAsyncCopyKHR %\w+ %uint_2 %l %p %ulong_4 %ulong_7 %ulong_1
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(3) %l) {
  call void @_Z20__spirv_ocl_prefetchPU3AS1Kfm(ptr addrspace(1) %p, i64 1)
  %e = call target("spirv.Event") @_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event(ptr addrspace(3) %l, ptr addrspace(1) %p, i64 7, target("spirv.Event") zeroinitializer)
  ret void
}

declare void @_Z20__spirv_ocl_prefetchPU3AS1Kfm(ptr addrspace(1), i64)
declare target("spirv.Event") @_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, target("spirv.Event"))
