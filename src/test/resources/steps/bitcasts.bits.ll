; A bitcast between illegal types with different numbers of lanes becomes shifts. A bitcast that SPIR-V has stays.
target triple = "spirv64"

define i2 @f(<2 x i1> %flags, <2 x i16> %halves, ptr %p) {
  %packed = bitcast <2 x i1> %flags to i2
  %word = bitcast <2 x i16> %halves to i32
  store i32 %word, ptr %p
  ret i2 %packed
}
