; Each work-item writes its lane, its sub-group's size, a rotation, a scan of the work-group, and the ticket it drew.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @collectives(ptr addrspace(1) %rows, ptr addrspace(1) %counter) {
start:
  %expected = alloca i32
  store i32 0, ptr %expected
  %id = call i64 @_Z13get_global_idj(i32 0)
  %own = trunc i64 %id to i32
  %lane = call i32 @_Z22get_sub_group_local_idv()
  %size = call i32 @_Z22get_max_sub_group_sizev()
  %rotated = call i32 @_Z16sub_group_rotateii(i32 %own, i32 -1)
  %scanned = call i32 @_Z29work_group_scan_inclusive_addi(i32 %own)
  br label %draw

draw:
  %ticket = load i32, ptr %expected
  %next = add i32 %ticket, 1
  %drawn = call i1 @_Z28atomic_compare_exchange_weakPU3AS1VU7_AtomiciPii(ptr addrspace(1) %counter, ptr %expected, i32 %next)
  br i1 %drawn, label %done, label %draw

done:
  %out = getelementptr [5 x i32], ptr addrspace(1) %rows, i64 %id
  %out.0 = insertvalue [5 x i32] poison, i32 %lane, 0
  %out.1 = insertvalue [5 x i32] %out.0, i32 %size, 1
  %out.2 = insertvalue [5 x i32] %out.1, i32 %rotated, 2
  %out.3 = insertvalue [5 x i32] %out.2, i32 %scanned, 3
  %out.4 = insertvalue [5 x i32] %out.3, i32 %ticket, 4
  store [5 x i32] %out.4, ptr addrspace(1) %out
  ret void
}

declare i64 @_Z13get_global_idj(i32)
declare i32 @_Z22get_sub_group_local_idv()
declare i32 @_Z22get_max_sub_group_sizev()
declare i32 @_Z16sub_group_rotateii(i32, i32)
declare i32 @_Z29work_group_scan_inclusive_addi(i32)
declare i1 @_Z28atomic_compare_exchange_weakPU3AS1VU7_AtomiciPii(ptr addrspace(1), ptr, i32)
