; The call passes a wider argument, a surplus one, and ignores the result. One target is variadic.
; IN: 1 7
; OUT: 16
target triple = "spirv64"

@sum = internal global i32 0
@table = internal global [2 x ptr] [ptr @narrow, ptr @variadic]

define internal i32 @narrow(i8 %x) {
  %wide = zext i8 %x to i32
  store i32 %wide, ptr @sum
  ret i32 0
}

define internal void @variadic(i32 %x, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %y = va_arg ptr %list, i32
  %old = load i32, ptr @sum
  %product = mul i32 %old, %x
  %new = add i32 %product, %y
  store i32 %new, ptr @sum
  ret void
}

define internal i32 @run(i32 %a, i32 %b) {
  %first = load ptr, ptr @table
  call void %first(i32 %b, i32 99)
  %place = getelementptr ptr, ptr @table, i32 %a
  %second = load ptr, ptr %place
  call void (i32, ...) %second(i32 2, i32 2)
  %r = load i32, ptr @sum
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
