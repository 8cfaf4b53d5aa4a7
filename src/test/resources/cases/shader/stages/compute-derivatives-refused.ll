; Derivatives in a compute shader need an extension.
; REFUSES: :6:\d+: .*llvm.spv.ddx in a compute shader needs --spirv-ext=\+SPV_KHR_compute_shader_derivatives
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" {
  %slope = call float @llvm.spv.ddx(float 1.0)
  ret void
}
