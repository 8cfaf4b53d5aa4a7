; REFUSES: printf cannot print i32 as '%c'
target triple = "spirv-unknown-vulkan1.3-compute"

@format = private constant [3 x i8] c"%c\00"

declare i32 @printf(ptr, ...)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call i32 (ptr, ...) @printf(ptr @format, i32 65)
  ret void
}
