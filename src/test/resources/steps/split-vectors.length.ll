; Seven lanes become four, two and a scalar. The vector of three lanes is legal, and stays.
target triple = "spirv64"

define <3 x i32> @f(ptr %p, <3 x i32> %legal) {
  %seven = load <7 x i32>, ptr %p, align 32
  %doubled = add <7 x i32> %seven, %seven
  store <7 x i32> %doubled, ptr %p, align 32
  %last = extractelement <7 x i32> %doubled, i32 6
  %result = insertelement <3 x i32> %legal, i32 %last, i32 0
  ret <3 x i32> %result
}
