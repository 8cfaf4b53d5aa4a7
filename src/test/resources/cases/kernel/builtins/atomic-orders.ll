; The default is sequentially consistent on the device, and a barrier's scope is only that of the memory.
; HAS: OpAtomicExchange %uint %\w+ %uint_1 %uint_784
; HAS: OpAtomicStore %\w+ %uint_3 %uint_772
; HAS: OpAtomicLoad %uint %\w+ %uint_1 %uint_0
; HAS: OpControlBarrier %uint_2 %uint_1 %uint_528
; HAS: OpControlBarrier %uint_3 %uint_3 %uint_272
; HAS: OpMemoryBarrier %uint_0 %uint_2050
target triple = "spirv64-unknown-unknown"

define void @f(ptr addrspace(4) %cell) {
  %old = call i32 @_Z15atomic_exchangePU3AS4VU7_Atomicii(ptr addrspace(4) %cell, i32 7)
  call void @_Z21atomic_store_explicitPU3AS4VU7_Atomicii12memory_order12memory_scope(ptr addrspace(4) %cell, i32 7, i32 3, i32 4)
  %new = call i32 @_Z20atomic_load_explicitPU3AS4VU7_Atomici12memory_order(ptr addrspace(4) %cell, i32 0)
  call void @_Z18work_group_barrierj12memory_scope(i32 2, i32 2)
  call void @_Z17sub_group_barrierj(i32 1)
  call void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 4, i32 2, i32 3)
  ret void
}

declare i32 @_Z15atomic_exchangePU3AS4VU7_Atomicii(ptr addrspace(4), i32)
declare void @_Z21atomic_store_explicitPU3AS4VU7_Atomicii12memory_order12memory_scope(ptr addrspace(4), i32, i32, i32)
declare i32 @_Z20atomic_load_explicitPU3AS4VU7_Atomici12memory_order(ptr addrspace(4), i32)
declare void @_Z18work_group_barrierj12memory_scope(i32, i32)
declare void @_Z17sub_group_barrierj(i32)
declare void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32, i32, i32)
