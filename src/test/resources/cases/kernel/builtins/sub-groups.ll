; Without its extension a rotation is a shuffle.
; HAS: OpGroupNonUniformLogicalXor %bool %uint_3 ClusteredReduce %\w+ %uint_4
; HAS: OpGroupNonUniformFMul %float %uint_3 InclusiveScan
; HAS: OpGroupNonUniformBallotBitCount %uint %uint_3 ExclusiveScan
; HAS: BuiltIn SubgroupLtMask
; HAS: OpGroupNonUniformShuffle
; LACKS: OpExtension
target triple = "spirv64-unknown-unknown"

define void @f(i32 %x, float %y) {
  %odd = call i32 @_Z38sub_group_clustered_reduce_logical_xorij(i32 %x, i32 4)
  %product = call float @_Z40sub_group_non_uniform_scan_inclusive_mulf(float %y)
  %votes = call <4 x i32> @_Z16sub_group_balloti(i32 %x)
  %before = call i32 @_Z31sub_group_ballot_exclusive_scanDv4_j(<4 x i32> %votes)
  %mask = call <4 x i32> @_Z21get_sub_group_lt_maskv()
  %first = call i32 @_Z15sub_group_electv()
  %sent = call float @_Z31sub_group_non_uniform_broadcastfj(float %y, i32 %x)
  %rotated = call float @_Z26sub_group_clustered_rotatefij(float %y, i32 %x, i32 4)
  ret void
}

declare i32 @_Z38sub_group_clustered_reduce_logical_xorij(i32, i32)
declare float @_Z40sub_group_non_uniform_scan_inclusive_mulf(float)
declare <4 x i32> @_Z16sub_group_balloti(i32)
declare i32 @_Z31sub_group_ballot_exclusive_scanDv4_j(<4 x i32>)
declare <4 x i32> @_Z21get_sub_group_lt_maskv()
declare i32 @_Z15sub_group_electv()
declare float @_Z31sub_group_non_uniform_broadcastfj(float, i32)
declare float @_Z26sub_group_clustered_rotatefij(float, i32, i32)
