; Each barrier has its scope, and acquires and releases its kinds of memory.
; TEXT-ONLY: LLVM 22 does not have these intrinsics yet
; HAS: OpControlBarrier %uint_2 %uint_2 %uint_264$
; HAS: OpControlBarrier %uint_2 %uint_1 %uint_2120$
; HAS: OpControlBarrier %uint_2 %uint_1 %uint_2376$
; HAS: OpMemoryBarrier %uint_2 %uint_264$
; HAS: OpMemoryBarrier %uint_1 %uint_2120$
; HAS: OpMemoryBarrier %uint_1 %uint_2376$
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" {
  call void @llvm.spv.group.memory.barrier()
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  call void @llvm.spv.device.memory.barrier()
  call void @llvm.spv.device.memory.barrier.with.group.sync()
  call void @llvm.spv.all.memory.barrier()
  call void @llvm.spv.all.memory.barrier.with.group.sync()
  ret void
}
