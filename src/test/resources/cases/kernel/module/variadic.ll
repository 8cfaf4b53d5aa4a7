; A variadic definition reads arguments of several alignments, and a copy of its list starts again.
; IN: 5
; OUT: 1035
target triple = "spirv64-unknown-unknown"

define internal spir_func i32 @sum(i32 %start, ...) {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start(ptr %list)
  call void @llvm.va_copy(ptr %copy, ptr %list)
  %a = va_arg ptr %list, i32
  %real = va_arg ptr %list, double
  %pointer = va_arg ptr %list, ptr addrspace(1)
  %d = va_arg ptr %copy, i32
  call void @llvm.va_end(ptr %list)
  call void @llvm.va_end(ptr %copy)
  %b = fptosi double %real to i32
  %c = load i32, ptr addrspace(1) %pointer
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %all = add i32 %ab, %cd
  %r = add i32 %all, %start
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %r = call spir_func i32 (i32, ...) @sum(i32 1000, i32 %n, double 20.0, ptr addrspace(1) %in)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}
