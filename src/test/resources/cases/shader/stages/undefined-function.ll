; Vulkan cannot link.
; REFUSES: :9:3: error: '@nowhere' is not defined
target triple = "spirv-unknown-vulkan1.3-compute"

declare void @nowhere()


define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  call void @nowhere()
  ret void
}
