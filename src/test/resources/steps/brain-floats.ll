; Without SPV_KHR_bfloat16 a bfloat is an i16. A negation flips its sign bit, and a sum is computed in float and rounded.
target triple = "spirv64"

define bfloat @f(bfloat %a, bfloat %b) {
  %negated = fneg bfloat %b
  %sum = fadd bfloat %a, %negated
  ret bfloat %sum
}
