; FLAGS: --spirv-ext=all
; HAS: OpGroupNonUniformRotateKHR
; HAS: OpGroupLogicalAndKHR %bool %uint_2
; HAS: OpReadClockKHR %v2uint %uint_3
; HAS: OpSUDotAccSat .* PackedVectorFormat4x8Bit
; HAS: OpBitFieldSExtract
; HAS: OpAtomicFAddEXT
; HAS: OpConvertFToBF16INTEL
; HAS: OpControlBarrierArrive\w+ %uint_2 %uint_2 %uint_260
; HAS: OpSubgroupBlockReadINTEL
; HAS: OpSubgroupImageMediaBlockReadINTEL
; HAS: OpSubgroupBlockPrefetchINTEL %\w+ %uint_8
; HAS: OpTypeCooperativeMatrixKHR %float %uint_3 %uint_8 %uint_4 %uint_2
target triple = "spirv64-unknown-unknown"

define void @f(i32 %x, <2 x float> %y, ptr addrspace(1) %memory, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image) {
  %rotated = call i32 @_Z16sub_group_rotateii(i32 %x, i32 1)
  %all = call i32 @_Z29work_group_reduce_logical_andi(i32 %x)
  %time = call <2 x i32> @_Z25clock_read_hilo_sub_groupv()
  %dot = call i32 @_Z28dot_acc_sat_4x8packed_us_intjji(i32 %x, i32 %x, i32 %x)
  %field = call i32 @_Z23bitfield_extract_signedijj(i32 %x, i32 1, i32 2)
  %old = call float @_Z16atomic_fetch_subPU3AS1VU7_Atomicff(ptr addrspace(1) %memory, float 1.0)
  %narrow = call <2 x i16> @_Z34intel_convert_bfloat162_as_ushort2Dv2_f(<2 x float> %y)
  call void @_Z31intel_work_group_barrier_arrivej(i32 1)
  %block = call <4 x i16> @_Z30intel_sub_group_block_read_us4PU3AS1Kt(ptr addrspace(1) %memory)
  call void @_Z34intel_sub_group_block_prefetch_us4PU3AS1Kt(ptr addrspace(1) %memory)
  %media = call i8 @_Z35intel_sub_group_media_block_read_ucDv2_iii14ocl_image2d_ro(<2 x i32> zeroinitializer, i32 4, i32 4, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image)
  %matrix = call target("spirv.CooperativeMatrixKHR", float, 3, 8, 4, 2) @__spirv_CompositeConstruct(float 0.0)
  %length = call i32 @__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", float, 3, 8, 4, 2) %matrix)
  ret void
}

declare i32 @_Z16sub_group_rotateii(i32, i32)
declare i32 @_Z29work_group_reduce_logical_andi(i32)
declare <2 x i32> @_Z25clock_read_hilo_sub_groupv()
declare i32 @_Z28dot_acc_sat_4x8packed_us_intjji(i32, i32, i32)
declare i32 @_Z23bitfield_extract_signedijj(i32, i32, i32)
declare float @_Z16atomic_fetch_subPU3AS1VU7_Atomicff(ptr addrspace(1), float)
declare <2 x i16> @_Z34intel_convert_bfloat162_as_ushort2Dv2_f(<2 x float>)
declare void @_Z31intel_work_group_barrier_arrivej(i32)
declare <4 x i16> @_Z30intel_sub_group_block_read_us4PU3AS1Kt(ptr addrspace(1))
declare void @_Z34intel_sub_group_block_prefetch_us4PU3AS1Kt(ptr addrspace(1))
declare i8 @_Z35intel_sub_group_media_block_read_ucDv2_iii14ocl_image2d_ro(<2 x i32>, i32, i32, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
declare target("spirv.CooperativeMatrixKHR", float, 3, 8, 4, 2) @__spirv_CompositeConstruct(float)
declare i32 @__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", float, 3, 8, 4, 2))
