; The caller stores the variadic arguments in a buffer, and the callee walks through it. A declaration stays variadic.
target triple = "spirv64"

declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
declare void @external(i32, ...)

define i32 @first(i32 %count, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %next = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  ret i32 %next
}

define i32 @caller(i32 %a, double %b) {
  call void (i32, ...) @external(i32 1, i32 %a)
  %result = call i32 (i32, ...) @first(i32 2, i32 %a, double %b)
  ret i32 %result
}
