; A strided copy into local memory, a barrier, and a plain copy out again.
; HAS: OpControlBarrier %uint_2 %uint_2 %uint_272
; IN: 1 2 3 4
; OUT: 1 3
target triple = "spirv64-unknown-unknown"

@tile = internal addrspace(3) global [2 x i32] undef, align 4

declare spir_func target("spirv.Event") @_Z29async_work_group_strided_copyPU3AS3iPU3AS1Kimm9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, i64, target("spirv.Event"))
declare spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS1iPU3AS3Kim9ocl_event(ptr addrspace(1), ptr addrspace(3), i64, target("spirv.Event"))
declare spir_func void @_Z17wait_group_eventsiPU3AS49ocl_event(i32, ptr addrspace(4))
declare spir_func void @_Z7barrierj(i32)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca target("spirv.Event"), align 8
  %slot.generic = addrspacecast ptr %slot to ptr addrspace(4)
  %gather = call spir_func target("spirv.Event") @_Z29async_work_group_strided_copyPU3AS3iPU3AS1Kimm9ocl_event(ptr addrspace(3) @tile, ptr addrspace(1) %in, i64 2, i64 2, target("spirv.Event") zeroinitializer)
  store target("spirv.Event") %gather, ptr %slot, align 8
  call spir_func void @_Z17wait_group_eventsiPU3AS49ocl_event(i32 1, ptr addrspace(4) %slot.generic)
  call spir_func void @_Z7barrierj(i32 1)
  %copy = call spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS1iPU3AS3Kim9ocl_event(ptr addrspace(1) %out, ptr addrspace(3) @tile, i64 2, target("spirv.Event") zeroinitializer)
  store target("spirv.Event") %copy, ptr %slot, align 8
  call spir_func void @_Z17wait_group_eventsiPU3AS49ocl_event(i32 1, ptr addrspace(4) %slot.generic)
  ret void
}
