; FLAGS: --spirv-ext=+SPV_KHR_fma,+SPV_KHR_poison_freeze
; HAS: (?s)OpFmaKHR.*OpFmaKHR
; HAS: OpPoisonKHR
; HAS: OpFreezeKHR
target triple = "spirv64"

define float @fused(float %a) {
  %first = call float @llvm.fma.f32(float %a, float %a, float %a)
  %second = call float @_Z3fmafff(float %first, float %a, float poison)
  %frozen = freeze float %second
  ret float %frozen
}

declare float @_Z3fmafff(float, float, float)
