; Both sides of the first comparison fit in 32 bits. The sum may not.
target triple = "spirv-unknown-vulkan1.3-library"

define i1 @f(i32 %a, i32 %b) {
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %less = icmp ult i64 %x, %y
  %sum = add i64 %x, %y
  %large = icmp ugt i64 %sum, 9
  %both = and i1 %less, %large
  ret i1 %both
}
