; A stage variable must say where it is.
; REFUSES: :5:\d+: .*'@out' needs a Location or a BuiltIn
target triple = "spirv-unknown-vulkan1.3-pixel"

@out = external addrspace(8) global float

define void @main() "hlsl.shader"="pixel" {
  store float 1.0, ptr addrspace(8) @out
  ret void
}
