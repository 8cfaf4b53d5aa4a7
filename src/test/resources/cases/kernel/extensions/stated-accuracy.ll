; FLAGS: --spirv-ext=+SPV_INTEL_fp_max_error
; HAS: (?s)(FPMaxErrorDecorationINTEL 2.5.*){3}
; HAS: OpFAdd
; HAS: sincos
target triple = "spirv64"

define void @k(float %a, ptr %p) {
  %v = call float @llvm.fpbuiltin.sin.f32(float %a) #0
  %w = call float @llvm.fpbuiltin.fadd.f32(float %a, float %v) #0
  call void @llvm.fpbuiltin.sincos.f32(float %a, ptr %p, ptr %p) #0
  ret void
}

declare float @llvm.fpbuiltin.sin.f32(float)
declare float @llvm.fpbuiltin.fadd.f32(float, float)
declare void @llvm.fpbuiltin.sincos.f32(float, ptr, ptr)
attributes #0 = { "fpbuiltin-max-error"="2.5" }
