; The front end has expanded va_arg by rules that are not known here.
; FLAGS: -mtriple=spirv64 --entry=test
; REFUSES: the va_list of 'riscv64-unknown-linux-gnu' is not supported
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

define internal void @read(ptr %out, ...) {
  call void @llvm.va_start(ptr %out)
  ret void
}

define void @test(ptr %out, ptr %in) {
  %n = load i32, ptr %in
  call void (ptr, ...) @read(ptr %out, i32 %n)
  ret void
}
