target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-vulkan1.3"

@0 = private addrspace(3) global [128 x i32] undef

declare i32 @_Z20sub_group_reduce_addi(i32)

declare i32 @_Z20work_group_broadcastim(i32, i64)

define spir_kernel void @f(ptr addrspace(1) %p, i32 %x) {
0:
  %1 = call i32 @__spirv_GroupNonUniformIAdd_R0(i32 3, i32 0, i32 %x)
  %2 = trunc i64 0 to i32
  %3 = call i32 @__spirv_BuiltInLocalInvocationIndex_R0()
  %4 = icmp eq i32 %2, %3
  br i1 %4, label %5, label %7

5:
  %6 = getelementptr i32, ptr addrspace(3) @0, i32 0
  store i32 %1, ptr addrspace(3) %6, align 4
  br label %7

7:
  call void @__spirv_ControlBarrier_R0(i32 2, i32 2, i32 264)
  %8 = getelementptr i32, ptr addrspace(3) @0, i32 0
  %9 = load i32, ptr addrspace(3) %8, align 4
  call void @__spirv_ControlBarrier_R0(i32 2, i32 2, i32 264)
  store i32 %9, ptr addrspace(1) %p, align 4
  ret void
}

declare i32 @__spirv_GroupNonUniformIAdd_R0(i32, i32, i32)
declare i32 @__spirv_BuiltInLocalInvocationIndex_R0()
declare void @__spirv_ControlBarrier_R0(i32, i32, i32)
