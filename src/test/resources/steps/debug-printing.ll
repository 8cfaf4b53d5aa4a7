; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

@format = private constant [7 x i8] c"%s: %f\00"
@name = private constant [6 x i8] c"speed\00"

declare i32 @printf(ptr, ...)

define void @show(float %x) {
  %promoted = fpext float %x to double
  call i32 (ptr, ...) @printf(ptr @format, ptr @name, double %promoted)
  ret void
}
