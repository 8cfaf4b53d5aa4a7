; The attribute becomes an execution mode.
; FLAGS: --spirv-ext=+SPV_KHR_maximal_reconvergence
; HAS: MaximallyReconvergesKHR
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "enable-maximal-reconvergence"="true" {
  ret void
}
