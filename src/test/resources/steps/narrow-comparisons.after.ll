target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-library"

define i1 @f(i32 %a, i32 %b) {
0:
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %1 = trunc i64 %x to i32
  %2 = trunc i64 %y to i32
  %3 = icmp ult i32 %1, %2
  %sum = add i64 %x, %y
  %large = icmp ugt i64 %sum, 9
  %both = and i1 %3, %large
  ret i1 %both
}
