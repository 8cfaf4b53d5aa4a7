; A barrier for LLVM's optimiser needs no inline assembly, and NoContraction no Shader capability.
; LACKS: OpExtension
; IN: 0x40000000
; OUT: 0x40800000
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  call void asm sideeffect "", "~{memory}"()
  %x = load float, ptr addrspace(1) %in
  %square = fmul float %x, %x, !spirv.Decorations !{!{i32 42}}
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store float %square, ptr addrspace(1) %out0, align 4
  ret void
}
