; A conversion from a float to a wide integer shifts the significand into place.
target triple = "spirv64"

define i128 @f(float %x) {
  %whole = fptosi float %x to i128
  ret i128 %whole
}
