; The only work-item of a group sees its own value, or the identity in an exclusive scan.
; HAS: OpGroupUMin %uint %uint_2 ExclusiveScan
; IN: 9
; OUT: 9 0xFFFFFFFF 0x80000000 1 0 9 9 9
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load i32, ptr addrspace(1) %x.at
  %sum = call i32 @_Z21work_group_reduce_addi(i32 %x)
  %least = call i32 @_Z29work_group_scan_exclusive_minj(i32 %x)
  %greatest = call i32 @_Z29work_group_scan_exclusive_maxi(i32 %x)
  %all = call i32 @_Z14work_group_alli(i32 %x)
  %any = call i32 @_Z13sub_group_anyi(i32 0)
  %sent = call i32 @_Z20work_group_broadcastimm(i32 %x, i64 0, i64 0)
  %scanned = call i32 @_Z28sub_group_scan_inclusive_addi(i32 %x)
  %shuffled = call i32 @_Z17sub_group_shuffleij(i32 %x, i32 0)
  %out.0 = insertvalue [8 x i32] poison, i32 %sum, 0
  %out.1 = insertvalue [8 x i32] %out.0, i32 %least, 1
  %out.2 = insertvalue [8 x i32] %out.1, i32 %greatest, 2
  %out.3 = insertvalue [8 x i32] %out.2, i32 %all, 3
  %out.4 = insertvalue [8 x i32] %out.3, i32 %any, 4
  %out.5 = insertvalue [8 x i32] %out.4, i32 %sent, 5
  %out.6 = insertvalue [8 x i32] %out.5, i32 %scanned, 6
  %out.7 = insertvalue [8 x i32] %out.6, i32 %shuffled, 7
  store [8 x i32] %out.7, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z21work_group_reduce_addi(i32)
declare i32 @_Z29work_group_scan_exclusive_minj(i32)
declare i32 @_Z29work_group_scan_exclusive_maxi(i32)
declare i32 @_Z14work_group_alli(i32)
declare i32 @_Z13sub_group_anyi(i32)
declare i32 @_Z20work_group_broadcastimm(i32, i64, i64)
declare i32 @_Z28sub_group_scan_inclusive_addi(i32)
declare i32 @_Z17sub_group_shuffleij(i32, i32)
