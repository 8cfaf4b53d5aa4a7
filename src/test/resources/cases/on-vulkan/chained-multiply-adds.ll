; A multiply-add may be fused, but not rearranged with the next. Adding and taking away 1.5 * 2^23 rounds 2.25 to 2.
; HAS: NoContraction
; IN: 0x40100000 0x40100000
; OUT: 0x40000000 0x40800000
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  %shifted = call float @llvm.fmuladd.f32(float %x, float 1.0, float 12582912.0)
  %rounded = call float @llvm.fmuladd.f32(float %shifted, float 1.0, float -12582912.0)
  store float %rounded, ptr addrspace(1) %out
  %place = getelementptr float, ptr addrspace(1) %in, i32 1
  %y = load float, ptr addrspace(1) %place
  %raised = call float @llvm.fmuladd.f32(float %y, float 1.0, float 12582912.0)
  %doubled = call float @llvm.fmuladd.f32(float %raised, float 2.0, float -25165824.0)
  %second = getelementptr float, ptr addrspace(1) %out, i32 1
  store float %doubled, ptr addrspace(1) %second
  ret void
}
