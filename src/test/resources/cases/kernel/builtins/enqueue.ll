; A block with a capture and local memory, its kernel's query, a two-dimensional range, and events.
; HAS: OpEnqueueKernel .* %k_block_invoke_kernel %\w+ %uint_24 %uint_8 %\w+
; HAS: OpGetKernelWorkGroupSize %uint %k_block_invoke_kernel
; HAS: OpBuildNDRange
; HAS: OpEnqueueMarker
; HAS: OpReleaseEvent
target triple = "spirv64-unknown-unknown"

%range = type { i32, [3 x i64], [3 x i64], [3 x i64] }
%literal = type { i32, i32, ptr addrspace(4), ptr addrspace(1) }

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %sizes) {
  %range = alloca %range
  %block = alloca %literal, align 8
  %local = alloca [1 x i64]
  %event = alloca target("spirv.DeviceEvent")
  store %literal { i32 24, i32 8, ptr addrspace(4) addrspacecast (ptr @k_block_invoke to ptr addrspace(4)), ptr addrspace(1) null }, ptr %block
  store i64 16, ptr %local
  %block.generic = addrspacecast ptr %block to ptr addrspace(4)
  %event.generic = addrspacecast ptr %event to ptr addrspace(4)
  %queue = call target("spirv.Queue") @_Z17get_default_queuev()
  call void @_Z10ndrange_2DPU3AS1KmS0_(ptr sret(%range) %range, ptr addrspace(1) %sizes, ptr addrspace(1) %sizes)
  %status = call i32 @__enqueue_kernel_varargs(target("spirv.Queue") %queue, i32 0, ptr %range, ptr addrspace(4) addrspacecast (ptr @k_block_invoke_kernel to ptr addrspace(4)), ptr addrspace(4) %block.generic, i32 1, ptr %local)
  %size = call i32 @__get_kernel_work_group_size_impl(ptr addrspace(4) addrspacecast (ptr @k_block_invoke_kernel to ptr addrspace(4)), ptr addrspace(4) %block.generic)
  %marked = call i32 @_Z14enqueue_marker9ocl_queuejPU3AS4K12ocl_clkeventPU3AS4S0_(target("spirv.Queue") %queue, i32 0, ptr addrspace(4) null, ptr addrspace(4) %event.generic)
  %marker = load target("spirv.DeviceEvent"), ptr %event
  call void @_Z13release_event12ocl_clkevent(target("spirv.DeviceEvent") %marker)
  ret void
}

define internal void @k_block_invoke(ptr addrspace(4) %block, ptr addrspace(3) %memory) {
  ret void
}

define spir_kernel void @k_block_invoke_kernel(ptr addrspace(4) %block, ptr addrspace(3) %memory) {
  call void @k_block_invoke(ptr addrspace(4) %block, ptr addrspace(3) %memory)
  ret void
}

declare target("spirv.Queue") @_Z17get_default_queuev()
declare void @_Z10ndrange_2DPU3AS1KmS0_(ptr sret(%range), ptr addrspace(1), ptr addrspace(1))
declare i32 @__enqueue_kernel_varargs(target("spirv.Queue"), i32, ptr, ptr addrspace(4), ptr addrspace(4), i32, ptr)
declare i32 @__get_kernel_work_group_size_impl(ptr addrspace(4), ptr addrspace(4))
declare i32 @_Z14enqueue_marker9ocl_queuejPU3AS4K12ocl_clkeventPU3AS4S0_(target("spirv.Queue"), i32, ptr addrspace(4), ptr addrspace(4))
declare void @_Z13release_event12ocl_clkevent(target("spirv.DeviceEvent"))
