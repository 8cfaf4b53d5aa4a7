; A stated NoContraction outweighs the flags, whose decoration cannot stand beside it.
; FLAGS: --spirv-ext=+SPV_KHR_float_controls2
; HAS: NoContraction
; LACKS: FPFastMathMode
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @test(ptr addrspace(1) %out, float %x) {
  %square = fmul contract float %x, %x, !spirv.Decorations !{!{i32 42}}
  %cube = fmul float %square, %x, !spirv.Decorations !{!{i32 42}}
  store float %cube, ptr addrspace(1) %out
  ret void
}
