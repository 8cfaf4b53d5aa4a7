; A stage that is not supported is named.
; REFUSES: :5:\d+: .*stage 'geometry' is not supported
target triple = "spirv-unknown-vulkan1.3-geometry"

define void @main() "hlsl.shader"="geometry" {
  ret void
}
