; Kernel metadata becomes execution modes.
; HAS: OpExecutionMode \S+ LocalSize 8 4 1$
; HAS: OpExecutionMode \S+ LocalSizeHint 2 1 1$
; HAS: OpExecutionMode \S+ SubgroupSize 16$
; HAS: OpExecutionMode \S+ VecTypeHint 262149$
; HAS: OpExecutionMode \S+ ContractionOff$
; HAS: OpSource OpenCL_C 102000
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test() !reqd_work_group_size !0 !work_group_size_hint !1 !intel_reqd_sub_group_size !2 !vec_type_hint !3 {
  ret void
}

!opencl.ocl.version = !{!4}
!0 = !{i32 8, i32 4}
!1 = !{i32 2, i32 1, i32 1}
!2 = !{i32 16}
!3 = !{<4 x float> undef, i32 0}
!4 = !{i32 1, i32 2}
