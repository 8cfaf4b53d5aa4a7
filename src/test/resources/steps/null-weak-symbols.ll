target triple = "spirv-unknown-vulkan1.3-compute"

declare extern_weak void @hook()

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %has = icmp ne ptr @hook, null
  ret void
}
