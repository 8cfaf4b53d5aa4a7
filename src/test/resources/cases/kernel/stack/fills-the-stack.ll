; Ten calls of 8 bytes and the place to return to fill the stack exactly. One more is a trap.
; FLAGS: --stack-size=84
; IN: 9
; OUT: 45 0xdeadbeef
target triple = "spirv64"

define internal i32 @sum(i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 0
more:
  %less = sub i32 %n, 1
  %rest = call i32 @sum(i32 %less)
  %all = add i32 %rest, %n
  ret i32 %all
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %result = call i32 @sum(i32 %n)
  store i32 %result, ptr addrspace(1) %out
  %deeper = add i32 %n, 1
  %lost = call i32 @sum(i32 %deeper)
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %lost, ptr addrspace(1) %second
  ret void
}
