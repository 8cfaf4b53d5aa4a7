target triple = "spirv64"

define i32 @gcd(i32 %a, i32 %b) {
  %done = icmp eq i32 %b, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 %a
more:
  %rest = urem i32 %a, %b
  %result = call i32 @gcd(i32 %b, i32 %rest)
  ret i32 %result
}
