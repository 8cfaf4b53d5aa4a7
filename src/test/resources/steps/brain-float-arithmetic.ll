; With SPV_KHR_bfloat16 the type and its conversions stay, but arithmetic is done in float.
; FLAGS: --spirv-ext=+SPV_KHR_bfloat16
target triple = "spirv64"

define float @f(bfloat %a, bfloat %b) {
  %negated = fneg bfloat %b
  %sum = fadd bfloat %a, %negated
  %wide = fpext bfloat %sum to float
  ret float %wide
}
