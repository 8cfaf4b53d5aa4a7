; FLAGS: --spirv-ext=+SPV_INTEL_vector_compute,+SPV_INTEL_float_controls2
; HAS: SharedLocalMemorySizeINTEL 128
; HAS: RoundingModeRTPINTEL 32
; HAS: DenormPreserve 32
; HAS: DenormFlushToZero 64
; HAS: VectorComputeFunctionINTEL
target triple = "spirv64"

define float @twice(float %x) "VCFunction" {
  %r = fadd float %x, %x
  ret float %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) "VCSLMSize"="128" "VCFloatControl"="144" {
  ret void
}
