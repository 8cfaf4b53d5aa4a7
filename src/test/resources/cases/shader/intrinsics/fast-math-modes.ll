; With float_controls2, each flag has its bit, and Fast is not used.
; FLAGS: --spirv-ext=+SPV_KHR_float_controls2
; HAS: FPFastMathMode NotNaN\|NotInf\|NSZ\|AllowRecip\|AllowContract\|AllowReassoc\|AllowTransform$
; HAS: FPFastMathMode AllowReassoc$
; LACKS: NoContraction
target triple = "spirv-unknown-vulkan1.3-pixel"

@in = external addrspace(7) constant float, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %a = load float, ptr addrspace(7) @in
  %b = fmul fast float %a, %a
  %c = fadd reassoc float %b, %a
  store float %c, ptr addrspace(8) @out
  ret void
}
