; Vulkan has its own operations on a subgroup. Those on a work-group go through local memory.
; FIRST: resolve-builtins
target triple = "spirv64-unknown-vulkan1.3"

declare i32 @_Z20sub_group_reduce_addi(i32)
declare i32 @_Z20work_group_broadcastim(i32, i64)

define spir_kernel void @f(ptr addrspace(1) %p, i32 %x) {
  %sum = call i32 @_Z20sub_group_reduce_addi(i32 %x)
  %first = call i32 @_Z20work_group_broadcastim(i32 %sum, i64 0)
  store i32 %first, ptr addrspace(1) %p
  ret void
}
