; A shader's entry point has no parameters.
; REFUSES: takes no parameters
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main(i32 %id) "hlsl.shader"="compute" {
  ret void
}
