; FLAGS: --spirv-ext=+SPV_KHR_uniform_group_instructions,+SPV_INTEL_split_barrier,+SPV_INTEL_media_block_io,+SPV_KHR_fma
; HAS: OpGroupIMulKHR %uint %uint_2 Reduce
; HAS: OpGroupFMulKHR %float %uint_2 InclusiveScan
; HAS: OpGroupBitwiseAndKHR %uint %uint_2 ExclusiveScan
; HAS: OpGroupBitwiseOrKHR %uint %uint_3 Reduce
; HAS: OpGroupBitwiseXorKHR
; HAS: OpGroupLogicalOrKHR %bool
; HAS: OpGroupLogicalXorKHR %bool
; HAS: OpControlBarrierWait\w+ %uint_2 %uint_2 %uint_258
; HAS: OpSubgroupImageMediaBlockWriteINTEL %image %at %uint_4 %uint_8 %x
; HAS: OpFmaKHR
target triple = "spirv64"

define void @test(i32 %x, float %y, <2 x i32> %at, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %image) {
  call i32 @_Z21work_group_reduce_muli(i32 %x)
  call float @_Z29work_group_scan_inclusive_mulf(float %y)
  call i32 @_Z29work_group_scan_exclusive_andi(i32 %x)
  call i32 @_Z19sub_group_reduce_ori(i32 %x)
  call i32 @_Z21work_group_reduce_xori(i32 %x)
  call i32 @_Z28work_group_reduce_logical_ori(i32 %x)
  call i32 @_Z29work_group_reduce_logical_xori(i32 %x)
  call void @_Z29intel_work_group_barrier_waitj(i32 1)
  call void @_Z36intel_sub_group_media_block_write_uiDv2_iiij14ocl_image2d_wo(<2 x i32> %at, i32 4, i32 8, i32 %x, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %image)
  call float @__spirv_ocl_fma(float %y, float %y, float %y)
  ret void
}

declare i32 @_Z21work_group_reduce_muli(i32)
declare float @_Z29work_group_scan_inclusive_mulf(float)
declare i32 @_Z29work_group_scan_exclusive_andi(i32)
declare i32 @_Z19sub_group_reduce_ori(i32)
declare i32 @_Z21work_group_reduce_xori(i32)
declare i32 @_Z28work_group_reduce_logical_ori(i32)
declare i32 @_Z29work_group_reduce_logical_xori(i32)
declare void @_Z29intel_work_group_barrier_waitj(i32)
declare void @_Z36intel_sub_group_media_block_write_uiDv2_iiij14ocl_image2d_wo(<2 x i32>, i32, i32, i32, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1))
declare float @__spirv_ocl_fma(float, float, float)
