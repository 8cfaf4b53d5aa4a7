; A wide division becomes a loop that finds one bit of the quotient in each round. The addition stays for the next step.
target triple = "spirv64"

define i128 @f(i128 %a, i128 %b) {
  %quotient = udiv i128 %a, %b
  %next = add i128 %quotient, 1
  ret i128 %next
}
