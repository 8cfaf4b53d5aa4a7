; A compute shader takes derivatives in quads.
; FLAGS: --spirv-ext=+SPV_KHR_compute_shader_derivatives
; HAS: DerivativeGroupQuads
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,2,1" {
  %slope = call float @llvm.spv.ddx(float 1.0)
  ret void
}
