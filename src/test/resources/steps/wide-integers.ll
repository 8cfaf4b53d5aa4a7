; An i128 becomes two limbs, which pass through a signature as an array. The sum carries from the low limb to the high.
target triple = "spirv64"

define i128 @f(i128 %a, i64 %b) {
  %wide = zext i64 %b to i128
  %sum = add i128 %a, %wide
  ret i128 %sum
}
