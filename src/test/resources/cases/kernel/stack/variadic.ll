; Each call has its own variadic arguments, even one that is marked as a tail call.
; IN: 4
; OUT: 11234
target triple = "spirv64"

define internal i32 @fold(i32 %n, ...) {
  %list = alloca [4 x ptr]
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 1
more:
  %less = sub i32 %n, 1
  %rest = call i32 @pass(i32 %less)
  call void @llvm.va_start.p0(ptr %list)
  %first = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  %scaled = mul i32 %rest, 10
  %all = add i32 %scaled, %first
  ret i32 %all
}

define internal i32 @pass(i32 %n) {
  %result = tail call i32 (i32, ...) @fold(i32 %n, i32 %n)
  ret i32 %result
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %result = call i32 @pass(i32 %n)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
