; FLAGS: --spirv-ext=all
; LACKS: OpExtension
target triple = "spirv64"

define float @fused(float %a) {
  %first = call float @llvm.fma.f32(float %a, float %a, float %a)
  %second = call float @_Z3fmafff(float %first, float %a, float poison)
  %frozen = freeze float %second
  ret float %frozen
}

declare float @_Z3fmafff(float, float, float)
