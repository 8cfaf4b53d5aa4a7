; A function with a workgroup size is an entry point, and needs a stage.
; REFUSES: :5:\d+: .*'main' has no stage
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" {
  ret void
}
