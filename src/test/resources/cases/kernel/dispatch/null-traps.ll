; A call that matches no function ends the invocation.
; IN: 0 5
; OUT: 0xdeadbeef
target triple = "spirv64"

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %is.zero = icmp eq i32 %a, 0
  %f = select i1 %is.zero, ptr null, ptr @increment
  %r = call i32 %f(i32 %b)
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %in, i32 1
  %b = load i32, ptr addrspace(1) %second
  %result = call i32 @run(i32 %a, i32 %b)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
