; An i3 is held in an i8 whose upper bits are zero. A sum is masked, and a signed operation first extends the sign.
target triple = "spirv64"

define i32 @f(i3 %a, i3 %b) {
  %sum = add i3 %a, %b
  %bits = xor i3 %sum, -1
  %signed = sext i3 %bits to i32
  %legal = add i32 %signed, 1
  ret i32 %legal
}
