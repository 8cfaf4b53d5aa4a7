; The last step of the legaliser drops the limbs that nothing uses: here, all of the product but its low limb.
; FIRST: wide-integers
target triple = "spirv64"

define i64 @f(i64 %a, i64 %b) {
  %wide.a = zext i64 %a to i128
  %wide.b = zext i64 %b to i128
  %product = mul i128 %wide.a, %wide.b
  %low = trunc i128 %product to i64
  ret i64 %low
}
