; A call with the wrong types and too few arguments keeps the bits that it has. One that agrees stays.
target triple = "spirv64"

declare i32 @f(i32, i8)

define i32 @caller(float %x) {
  %wrong = call i32 @f(float %x)
  %right = call i32 @f(i32 %wrong, i8 1)
  ret i32 %right
}
