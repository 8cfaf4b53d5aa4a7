; Only a compute shader has workgroups.
; REFUSES: :6:\d+: .*GlobalInvocationId cannot be used in the pixel shader
target triple = "spirv-unknown-vulkan1.3-pixel"

define void @main() "hlsl.shader"="pixel" {
  %id = call i32 @llvm.spv.thread.id(i32 0)
  ret void
}
