; REFUSES: printf has no argument for '%d'
target triple = "spirv-unknown-vulkan1.3-compute"

@format = private constant [3 x i8] c"%d\00"

declare i32 @printf(ptr, ...)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call i32 (ptr, ...) @printf(ptr @format)
  ret void
}
