; Arithmetic and ordering on i1 become logic. A test for equality stays.
target triple = "spirv64"

define i1 @f(i1 %a, i1 %b) {
  %sum = add i1 %a, %b
  %product = mul i1 %sum, %b
  %quotient = udiv i1 %product, %b
  %less = icmp ult i1 %quotient, %a
  %equal = icmp eq i1 %less, %b
  ret i1 %equal
}
