; The extension gives Vulkan 1.2 demotion.
; FLAGS: --spirv-ext=+SPV_EXT_demote_to_helper_invocation
; HAS: OpDemoteToHelperInvocation
; LACKS: OpKill
target triple = "spirv-unknown-vulkan1.2-pixel"

define void @main() "hlsl.shader"="pixel" {
  call void @llvm.spv.discard()
  ret void
}
