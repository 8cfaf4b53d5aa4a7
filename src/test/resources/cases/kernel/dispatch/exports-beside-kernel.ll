; A module with a kernel is a whole program, although its functions and variables are exported.
; IN: 0 4
; OUT: 8
target triple = "spirv64"

@hook = addrspace(1) global ptr @double

define i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define i32 @apply(ptr %f, i32 %x) {
  %r = call i32 %f(i32 %x)
  ret i32 %r
}

define i32 @run(i32 %a, i32 %b) {
  %f = load ptr, ptr addrspace(1) @hook
  %r = call i32 @apply(ptr %f, i32 %b)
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
