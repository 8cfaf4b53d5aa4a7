; REFUSES: in a shader, printf needs a string literal as its format
target triple = "spirv-unknown-vulkan1.3-compute"

declare i32 @printf(ptr, ...)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %format = alloca i32
  store i32 65, ptr %format
  call i32 (ptr, ...) @printf(ptr %format)
  ret void
}
