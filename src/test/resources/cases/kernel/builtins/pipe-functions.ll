; HAS: OpReadPipe %uint %source
; HAS: OpReserveReadPipePackets %\w+ %source %uint_8
; HAS: OpCommitReadPipe %source
; HAS: OpGroupReserveReadPipePackets %\w+ %uint_2 %source %uint_8
; HAS: OpGroupCommitReadPipe %uint_2 %source
; HAS: OpGroupReserveReadPipePackets %\w+ %uint_3 %source %uint_8
; HAS: OpGroupCommitReadPipe %uint_3 %source
; HAS: OpReservedReadPipe %uint %source
; HAS: OpGetNumPipePackets %uint %source
; HAS: OpGetMaxPipePackets %uint %source
; HAS: OpWritePipe %uint %sink
; HAS: OpReserveWritePipePackets %\w+ %sink %uint_8
; HAS: OpCommitWritePipe %sink
; HAS: OpGroupReserveWritePipePackets %\w+ %uint_2 %sink %uint_8
; HAS: OpGroupCommitWritePipe %uint_2 %sink
; HAS: OpGroupReserveWritePipePackets %\w+ %uint_3 %sink %uint_8
; HAS: OpGroupCommitWritePipe %uint_3 %sink
; HAS: OpReservedWritePipe %uint %sink
; HAS: OpGetNumPipePackets %uint %sink
; HAS: OpGetMaxPipePackets %uint %sink
target triple = "spirv64"

define void @test(target("spirv.Pipe", 0) %source, target("spirv.Pipe", 1) %sink, ptr addrspace(4) %packet) {
  call i32 @__read_pipe_2(target("spirv.Pipe", 0) %source, ptr addrspace(4) %packet, i32 4, i32 4)
  %read = call target("spirv.ReserveId") @__reserve_read_pipe(target("spirv.Pipe", 0) %source, i32 8, i32 4, i32 4)
  call void @__commit_read_pipe(target("spirv.Pipe", 0) %source, target("spirv.ReserveId") %read, i32 4, i32 4)
  %work_group_read = call target("spirv.ReserveId") @__work_group_reserve_read_pipe(target("spirv.Pipe", 0) %source, i32 8, i32 4, i32 4)
  call void @__work_group_commit_read_pipe(target("spirv.Pipe", 0) %source, target("spirv.ReserveId") %work_group_read, i32 4, i32 4)
  %sub_group_read = call target("spirv.ReserveId") @__sub_group_reserve_read_pipe(target("spirv.Pipe", 0) %source, i32 8, i32 4, i32 4)
  call void @__sub_group_commit_read_pipe(target("spirv.Pipe", 0) %source, target("spirv.ReserveId") %sub_group_read, i32 4, i32 4)
  call i32 @__read_pipe_4(target("spirv.Pipe", 0) %source, target("spirv.ReserveId") %read, i32 1, ptr addrspace(4) %packet, i32 4, i32 4)
  call i32 @__get_pipe_num_packets_ro(target("spirv.Pipe", 0) %source, i32 4, i32 4)
  call i32 @__get_pipe_max_packets_ro(target("spirv.Pipe", 0) %source, i32 4, i32 4)
  call i32 @__write_pipe_2(target("spirv.Pipe", 1) %sink, ptr addrspace(4) %packet, i32 4, i32 4)
  %write = call target("spirv.ReserveId") @__reserve_write_pipe(target("spirv.Pipe", 1) %sink, i32 8, i32 4, i32 4)
  call void @__commit_write_pipe(target("spirv.Pipe", 1) %sink, target("spirv.ReserveId") %write, i32 4, i32 4)
  %work_group_write = call target("spirv.ReserveId") @__work_group_reserve_write_pipe(target("spirv.Pipe", 1) %sink, i32 8, i32 4, i32 4)
  call void @__work_group_commit_write_pipe(target("spirv.Pipe", 1) %sink, target("spirv.ReserveId") %work_group_write, i32 4, i32 4)
  %sub_group_write = call target("spirv.ReserveId") @__sub_group_reserve_write_pipe(target("spirv.Pipe", 1) %sink, i32 8, i32 4, i32 4)
  call void @__sub_group_commit_write_pipe(target("spirv.Pipe", 1) %sink, target("spirv.ReserveId") %sub_group_write, i32 4, i32 4)
  call i32 @__write_pipe_4(target("spirv.Pipe", 1) %sink, target("spirv.ReserveId") %write, i32 1, ptr addrspace(4) %packet, i32 4, i32 4)
  call i32 @__get_pipe_num_packets_wo(target("spirv.Pipe", 1) %sink, i32 4, i32 4)
  call i32 @__get_pipe_max_packets_wo(target("spirv.Pipe", 1) %sink, i32 4, i32 4)
  ret void
}

declare i32 @__read_pipe_2(target("spirv.Pipe", 0), ptr addrspace(4), i32, i32)
declare target("spirv.ReserveId") @__reserve_read_pipe(target("spirv.Pipe", 0), i32, i32, i32)
declare void @__commit_read_pipe(target("spirv.Pipe", 0), target("spirv.ReserveId"), i32, i32)
declare target("spirv.ReserveId") @__work_group_reserve_read_pipe(target("spirv.Pipe", 0), i32, i32, i32)
declare void @__work_group_commit_read_pipe(target("spirv.Pipe", 0), target("spirv.ReserveId"), i32, i32)
declare target("spirv.ReserveId") @__sub_group_reserve_read_pipe(target("spirv.Pipe", 0), i32, i32, i32)
declare void @__sub_group_commit_read_pipe(target("spirv.Pipe", 0), target("spirv.ReserveId"), i32, i32)
declare i32 @__read_pipe_4(target("spirv.Pipe", 0), target("spirv.ReserveId"), i32, ptr addrspace(4), i32, i32)
declare i32 @__get_pipe_num_packets_ro(target("spirv.Pipe", 0), i32, i32)
declare i32 @__get_pipe_max_packets_ro(target("spirv.Pipe", 0), i32, i32)
declare i32 @__write_pipe_2(target("spirv.Pipe", 1), ptr addrspace(4), i32, i32)
declare target("spirv.ReserveId") @__reserve_write_pipe(target("spirv.Pipe", 1), i32, i32, i32)
declare void @__commit_write_pipe(target("spirv.Pipe", 1), target("spirv.ReserveId"), i32, i32)
declare target("spirv.ReserveId") @__work_group_reserve_write_pipe(target("spirv.Pipe", 1), i32, i32, i32)
declare void @__work_group_commit_write_pipe(target("spirv.Pipe", 1), target("spirv.ReserveId"), i32, i32)
declare target("spirv.ReserveId") @__sub_group_reserve_write_pipe(target("spirv.Pipe", 1), i32, i32, i32)
declare void @__sub_group_commit_write_pipe(target("spirv.Pipe", 1), target("spirv.ReserveId"), i32, i32)
declare i32 @__write_pipe_4(target("spirv.Pipe", 1), target("spirv.ReserveId"), i32, ptr addrspace(4), i32, i32)
declare i32 @__get_pipe_num_packets_wo(target("spirv.Pipe", 1), i32, i32)
declare i32 @__get_pipe_max_packets_wo(target("spirv.Pipe", 1), i32, i32)
