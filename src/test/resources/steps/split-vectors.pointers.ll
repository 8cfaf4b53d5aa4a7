; A vector of pointers becomes scalars, which pass through a signature as an array.
target triple = "spirv64"

define <2 x ptr> @f(<2 x ptr> %bases, <2 x i64> %indices) {
  %elements = getelementptr i32, <2 x ptr> %bases, <2 x i64> %indices
  ret <2 x ptr> %elements
}
