target triple = "spirv-unknown-vulkan1.3-compute"

declare void @panic(i32) noreturn

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @panic(i32 3)
  unreachable
}
