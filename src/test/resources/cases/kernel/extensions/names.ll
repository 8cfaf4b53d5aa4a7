; Forbidding Altera's name forbids Intel's too, and a renamed extension is known by its old name.
; FLAGS: --spirv-ext=all,-SPV_ALTERA_arbitrary_precision_integers,-SPV_INTEL_arithmetic_fence,+SPV_INTEL_token_type
; LACKS: OpExtension|OpTypeInt 24
target triple = "spirv64"

define i24 @convert(float %x) {
  %fenced = call float @llvm.arithmetic.fence(float %x)
  %r = fptosi float %fenced to i24
  ret i24 %r
}
