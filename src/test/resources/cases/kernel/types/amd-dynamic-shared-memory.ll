; For AMD, shared memory whose size is set at launch has the greatest length.
; HAS: OpTypeArray %float %uint_4294967295
target triple = "spirv64-amd-amdhsa"

@shared = external addrspace(3) global [0 x float]

define spir_kernel void @test(i32 %index) addrspace(4) {
  %at = getelementptr [0 x float], ptr addrspace(3) @shared, i64 0, i32 %index
  store float 1.0, ptr addrspace(3) %at
  ret void
}
