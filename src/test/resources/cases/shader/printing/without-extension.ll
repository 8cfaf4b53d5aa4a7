; REFUSES: NonSemantic.DebugPrintf.*\+SPV_KHR_non_semantic_info
target triple = "spirv-unknown-vulkan1.2-compute"

@format = private constant [5 x i8] c"here\00"

declare i32 @printf(ptr, ...)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call i32 (ptr, ...) @printf(ptr @format)
  ret void
}
