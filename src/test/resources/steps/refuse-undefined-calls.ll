; Vulkan cannot link, and the call's pointer is not the fault.
; REFUSES: :8:.*'@fill' is not defined, and Vulkan cannot link
target triple = "spirv-unknown-vulkan1.3-compute"

declare void @fill(ptr)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @fill(ptr null)
  ret void
}
