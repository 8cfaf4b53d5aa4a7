; An address is copied as bytes, takes a tag in its low bits, and still equals itself and no other pointer.
; IN: 1 8
; OUT: 116
target triple = "spirv64"

@table = internal constant [2 x ptr] [ptr @increment, ptr @alias]
@alias = internal alias i32 (i32), ptr @double

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %copy = alloca [2 x ptr]
  call void @llvm.memcpy.p0.p0.i32(ptr %copy, ptr @table, i32 16, i1 false)
  %place = getelementptr i64, ptr %copy, i32 %a
  %bits = load i64, ptr %place
  %tagged = or i64 %bits, 3
  %plain = and i64 %tagged, -8
  %f = inttoptr i64 %plain to ptr
  %y = call i32 %f(i32 %b)
  %is.double = icmp eq ptr %f, @double
  %is.data = icmp eq ptr %f, %copy
  %is.null = icmp eq ptr %f, null
  %is.other = or i1 %is.data, %is.null
  %right = select i1 %is.double, i32 100, i32 0
  %bonus = select i1 %is.other, i32 7000, i32 %right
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
