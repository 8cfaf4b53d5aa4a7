; A constant cast of a function's address, in an initializer, equals the same cast at run time.
; IN: 1 9
; OUT: 118
target triple = "spirv64"

@opaque = internal addrspace(1) global ptr addrspace(4) addrspacecast (ptr @double to ptr addrspace(4))

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %is.zero = icmp eq i32 %a, 0
  %f = select i1 %is.zero, ptr @increment, ptr @double
  %generic = addrspacecast ptr %f to ptr addrspace(4)
  %stored = load ptr addrspace(4), ptr addrspace(1) @opaque
  %y = call addrspace(4) i32 %stored(i32 %b)
  %same = icmp eq ptr addrspace(4) %generic, %stored
  %bonus = select i1 %same, i32 100, i32 0
  %r = add i32 %y, %bonus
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
