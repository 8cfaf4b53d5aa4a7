; Only the low word of the product is used.
; FIRST: logical-pointers
target triple = "spirv-unknown-vulkan1.3-library"

define i32 @f(i32 %a, i32 %b) {
  %x = zext i32 %a to i64
  %y = sext i32 %b to i64
  %product = mul i64 %x, %y
  %low = trunc i64 %product to i32
  ret i32 %low
}
