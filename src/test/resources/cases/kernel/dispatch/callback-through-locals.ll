; A callback is followed through a local variable and a parameter, so @nested is no target of its own call.
; IN: 0 5
; OUT: 12
target triple = "spirv64"

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal i32 @apply(ptr %f, i32 %x) {
  %local = alloca ptr
  store ptr %f, ptr %local
  %g = load ptr, ptr %local
  %r = call i32 %g(i32 %x)
  ret i32 %r
}

define internal i32 @nested(i32 %x) {
  %y = call i32 @apply(ptr @increment, i32 %x)
  %r = call i32 @apply(ptr @double, i32 %y)
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %is.zero = icmp eq i32 %a, 0
  %f = select i1 %is.zero, ptr @nested, ptr @double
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
