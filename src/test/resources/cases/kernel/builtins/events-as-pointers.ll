; IN: 4 5
; OUT: 4 5
target triple = "spirv64-unknown-unknown"

@tile = internal addrspace(3) global [2 x i32] undef

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca ptr
  %slot.generic = addrspacecast ptr %slot to ptr addrspace(4)
  %event = call ptr @_Z21async_work_group_copyPU3AS3iPU3AS1Kim9ocl_event(ptr addrspace(3) @tile, ptr addrspace(1) %in, i64 2, ptr null)
  store ptr %event, ptr %slot
  call void @_Z17wait_group_eventsiPU3AS49ocl_event(i32 1, ptr addrspace(4) %slot.generic)
  %copied = load <2 x i32>, ptr addrspace(3) @tile, align 4
  store <2 x i32> %copied, ptr addrspace(1) %out
  ret void
}

declare ptr @_Z21async_work_group_copyPU3AS3iPU3AS1Kim9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, ptr)
declare void @_Z17wait_group_eventsiPU3AS49ocl_event(i32, ptr addrspace(4))
