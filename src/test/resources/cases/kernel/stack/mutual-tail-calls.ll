; Tail calls take no stack, also where unoptimised code passes the result through a variable.
; FLAGS: --stack-size=4
; IN: 10000
; OUT: 1316326009
target triple = "spirv64"

define internal i32 @even(i32 %n, i32 %hash) {
  %slot = alloca i32
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  store i32 %hash, ptr %slot
  br label %end
more:
  %less = sub i32 %n, 1
  %short = trunc i32 %n to i16
  %rest = call i32 @odd(i16 %short, i32 %hash, i32 %less)
  store i32 %rest, ptr %slot
  br label %end
end:
  %result = load i32, ptr %slot
  ret i32 %result
}

define internal i32 @odd(i16 %salt, i32 %hash, i32 %n) {
  %wide = zext i16 %salt to i32
  %scaled = mul i32 %hash, 31
  %next = add i32 %scaled, %wide
  %result = call i32 @even(i32 %n, i32 %next)
  ret i32 %result
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %result = call i32 @even(i32 %n, i32 1)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
