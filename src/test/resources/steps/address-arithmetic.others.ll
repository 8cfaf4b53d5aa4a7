; An alloca gets its storage type. A lane index and an address as an integer get legal widths.
target triple = "spirv64"

define i128 @f(<4 x i32> %v, i2 %i) {
  %variable = alloca [2 x i24]
  %lane = extractelement <4 x i32> %v, i2 %i
  store i32 %lane, ptr %variable
  %address = ptrtoint ptr %variable to i128
  ret i128 %address
}
