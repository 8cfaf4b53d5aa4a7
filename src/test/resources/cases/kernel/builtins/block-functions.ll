; The functions that take a block. Its size and alignment are read from its literal, whose origin is unknown here.
; HAS: OpEnqueueKernel %uint %queue %uint_0 %\w+ %uint_0 %\w+ %\w+ %block_kernel %\w+ %\w+ %\w+$
; HAS: OpEnqueueKernel %uint %queue %uint_0 %\w+ %uint_1 %\w+ %\w+ %block_kernel %\w+ %\w+ %\w+$
; HAS: OpEnqueueKernel %uint %queue %uint_0 %\w+ %uint_1 %\w+ %\w+ %block_kernel %\w+ %\w+ %\w+ %\w+$
; HAS: OpGetKernelPreferredWorkGroupSizeMultiple %uint %block_kernel
; HAS: OpGetKernelNDrangeSubGroupCount %uint %\w+ %block_kernel
; HAS: OpGetKernelNDrangeMaxSubGroupSize %uint %\w+ %block_kernel
target triple = "spirv64"

define spir_kernel void @block_kernel(ptr addrspace(4) %literal) {
  ret void
}

define void @test(target("spirv.Queue") %queue, ptr addrspace(4) %events, ptr addrspace(4) %literal, ptr %sizes) {
  %range = alloca { i32, [3 x i64], [3 x i64], [3 x i64] }
  call i32 @__enqueue_kernel_basic(target("spirv.Queue") %queue, i32 0, ptr %range, ptr addrspace(4) addrspacecast (ptr @block_kernel to ptr addrspace(4)), ptr addrspace(4) %literal)
  call i32 @__enqueue_kernel_basic_events(target("spirv.Queue") %queue, i32 0, ptr %range, i32 1, ptr addrspace(4) %events, ptr addrspace(4) %events, ptr addrspace(4) addrspacecast (ptr @block_kernel to ptr addrspace(4)), ptr addrspace(4) %literal)
  call i32 @__enqueue_kernel_events_varargs(target("spirv.Queue") %queue, i32 0, ptr %range, i32 1, ptr addrspace(4) %events, ptr addrspace(4) %events, ptr addrspace(4) addrspacecast (ptr @block_kernel to ptr addrspace(4)), ptr addrspace(4) %literal, i32 1, ptr %sizes)
  call i32 @__get_kernel_preferred_work_group_size_multiple_impl(ptr addrspace(4) addrspacecast (ptr @block_kernel to ptr addrspace(4)), ptr addrspace(4) %literal)
  call i32 @__get_kernel_sub_group_count_for_ndrange_impl(ptr %range, ptr addrspace(4) addrspacecast (ptr @block_kernel to ptr addrspace(4)), ptr addrspace(4) %literal)
  call i32 @__get_kernel_max_sub_group_size_for_ndrange_impl(ptr %range, ptr addrspace(4) addrspacecast (ptr @block_kernel to ptr addrspace(4)), ptr addrspace(4) %literal)
  ret void
}

declare i32 @__enqueue_kernel_basic(target("spirv.Queue"), i32, ptr, ptr addrspace(4), ptr addrspace(4))
declare i32 @__enqueue_kernel_basic_events(target("spirv.Queue"), i32, ptr, i32, ptr addrspace(4), ptr addrspace(4), ptr addrspace(4), ptr addrspace(4))
declare i32 @__enqueue_kernel_events_varargs(target("spirv.Queue"), i32, ptr, i32, ptr addrspace(4), ptr addrspace(4), ptr addrspace(4), ptr addrspace(4), i32, ptr)
declare i32 @__get_kernel_preferred_work_group_size_multiple_impl(ptr addrspace(4), ptr addrspace(4))
declare i32 @__get_kernel_sub_group_count_for_ndrange_impl(ptr, ptr addrspace(4), ptr addrspace(4))
declare i32 @__get_kernel_max_sub_group_size_for_ndrange_impl(ptr, ptr addrspace(4), ptr addrspace(4))
