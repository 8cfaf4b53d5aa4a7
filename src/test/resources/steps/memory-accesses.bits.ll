; An i24 is loaded as an i16 and an i8, and a bool is stored as a byte. The store of an i32 stays.
target triple = "spirv64"

define i24 @f(ptr %p, i1 %flag) {
  %odd = load i24, ptr %p, align 4
  store i1 %flag, ptr %p
  store i32 0, ptr %p
  ret i24 %odd
}
