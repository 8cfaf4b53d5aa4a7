target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-library"

define i32 @f(i32 %a, i32 %b) {
0:
  %1 = mul i32 %a, %b
  ret i32 %1
}
