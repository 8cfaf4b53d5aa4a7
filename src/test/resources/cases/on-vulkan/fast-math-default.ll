; Beside this mode, strict arithmetic cannot be NoContraction. A variable that no kernel reaches is dropped.
; FLAGS: --spirv-ext=+SPV_KHR_float_controls2
; HAS: FPFastMathMode None
; LACKS: NoContraction|Output
target triple = "spirv64-unknown-vulkan1.3"

@unused = addrspace(8) global ptr addrspace(8) @unused

define spir_kernel void @test(ptr addrspace(1) %out, float %x) {
  %sum = fadd float %x, 1.0
  %twice = fadd float %sum, %sum, !spirv.Decorations !{!{i32 42}}
  store float %twice, ptr addrspace(1) %out
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @test, i32 6028, float poison, i32 3}
