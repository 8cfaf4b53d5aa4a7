; A call just before a return is no tail call if it can reach the caller's allocas through memory.
; IN: 3
; OUT: 1
target triple = "spirv64"

define internal i32 @peek(ptr %latest, i32 %n) {
  %own = alloca i32
  store i32 %n, ptr %own
  %earlier = load ptr, ptr %latest
  store ptr %own, ptr %latest
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  %seen = load i32, ptr %earlier
  ret i32 %seen
more:
  %less = sub i32 %n, 1
  %result = call i32 @peek(ptr %latest, i32 %less)
  ret i32 %result
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %latest = alloca ptr
  store ptr null, ptr %latest
  %result = call i32 @peek(ptr %latest, i32 %n)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
