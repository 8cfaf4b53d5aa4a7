; As LLVM 15 has them: pointers, whose access comes from the calls or else from the metadata.
; HAS: OpTypePipe ReadOnly
; HAS: OpTypePipe WriteOnly
; HAS: OpGroupReserveReadPipePackets %\w+ %uint_2
; HAS: OpReservedReadPipe
; HAS: OpGroupCommitReadPipe %uint_3
; HAS: OpIsValidReserveId
; HAS: OpGetMaxPipePackets
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %source, ptr addrspace(1) %unused, ptr addrspace(1) %out) !kernel_arg_access_qual !0 !kernel_arg_type_qual !1 {
  %packet = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  %place = call ptr @__work_group_reserve_read_pipe(ptr addrspace(1) %source, i32 1, i32 4, i32 4)
  %valid = call i1 @_Z19is_valid_reserve_id13ocl_reserveid(ptr %place)
  %status = call i32 @__read_pipe_4(ptr addrspace(1) %source, ptr %place, i32 0, ptr addrspace(4) %packet, i32 4, i32 4)
  call void @__sub_group_commit_read_pipe(ptr addrspace(1) %source, ptr %place, i32 4, i32 4)
  %most = call i32 @__get_pipe_max_packets_ro(ptr addrspace(1) %source, i32 4, i32 4)
  ret void
}

!0 = !{!"read_only", !"write_only", !"none"}
!1 = !{!"pipe", !"pipe", !""}

declare ptr @__work_group_reserve_read_pipe(ptr addrspace(1), i32, i32, i32)
declare i1 @_Z19is_valid_reserve_id13ocl_reserveid(ptr)
declare i32 @__read_pipe_4(ptr addrspace(1), ptr, i32, ptr addrspace(4), i32, i32)
declare void @__sub_group_commit_read_pipe(ptr addrspace(1), ptr, i32, i32)
declare i32 @__get_pipe_max_packets_ro(ptr addrspace(1), i32, i32)
