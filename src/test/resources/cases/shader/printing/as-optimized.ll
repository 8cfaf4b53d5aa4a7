; The optimiser makes these of a printf without arguments.
; HAS: OpString "done\n"
; HAS: OpString "!"
target triple = "spirv-unknown-vulkan1.3-compute"

@text = private constant [5 x i8] c"done\00"

declare i32 @puts(ptr)
declare i32 @putchar(i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call i32 @puts(ptr @text)
  call i32 @putchar(i32 33)
  ret void
}
