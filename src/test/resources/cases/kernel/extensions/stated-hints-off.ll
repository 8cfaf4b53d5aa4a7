; A stated mode that is only a hint goes with its extension.
; LACKS: MaxWorkgroupSize
target triple = "spirv64"

define spir_kernel void @test() {
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @test, i32 5893, i32 1, i32 2, i32 3}
