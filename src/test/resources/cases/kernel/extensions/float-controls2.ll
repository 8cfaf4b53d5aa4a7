; FLAGS: --spirv-ext=khr,+SPV_INTEL_fp_max_error
; HAS: OpExecutionModeId %test FPFastMathDefault %float %uint_0
; HAS: OpExecutionModeId %test FPFastMathDefault %double %uint_3
; HAS: FPFastMathMode NotNaN\|NotInf\|NSZ\|AllowRecip\|AllowContract\|AllowReassoc\|AllowTransform
; HAS: FPFastMathMode NotInf$
; HAS: FPMaxErrorDecorationINTEL 2.5
; LACKS: ContractionOff
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  %quotient = fdiv fast float 1.0, %x, !fpmath !{float 2.5}
  %root = call ninf float @llvm.sqrt(float %quotient)
  store float %root, ptr addrspace(1) %out
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @test, i32 6028, double poison, i32 3}
