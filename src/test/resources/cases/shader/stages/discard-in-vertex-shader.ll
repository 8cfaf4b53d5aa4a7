; Only a pixel can be discarded.
; REFUSES: :6:\d+: .*llvm.spv.discard cannot be used in the vertex shader 'main'
target triple = "spirv-unknown-vulkan1.2-vertex"

define void @main() "hlsl.shader"="vertex" {
  call void @llvm.spv.discard()
  ret void
}
