; Reads the list as clang's va_arg does, and a copy of it by the instruction. Each member of an array of floats has a
; register of its own.
; FLAGS: -mtriple=spirv64 --entry=test
; IN: 5
; OUT: 0 5 7 3 4 5 2 7
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define internal void @read(ptr %out, ...) {
  %list = alloca { ptr, ptr, ptr, i32, i32 }
  %copy = alloca { ptr, ptr, ptr, i32, i32 }
  call void @llvm.va_start(ptr %list)
  call void @llvm.va_copy(ptr %copy, ptr %list)
  %stack.at = getelementptr i8, ptr %list, i64 0
  %stack = load ptr, ptr %stack.at
  %end.at = getelementptr i8, ptr %list, i64 16
  %end = load ptr, ptr %end.at
  %integers.at = getelementptr i8, ptr %list, i64 24
  %integers = load i32, ptr %integers.at
  %vectors.at = getelementptr i8, ptr %list, i64 28
  %vectors = load i32, ptr %vectors.at
  %first.at = getelementptr i8, ptr %stack, i64 0
  %first = load i32, ptr %first.at
  %wide.at = getelementptr i8, ptr %stack, i64 16
  %wide = load i32, ptr %wide.at
  %saved = getelementptr i8, ptr %end, i32 %vectors
  %x.at = getelementptr i8, ptr %saved, i64 16
  %x = load float, ptr %x.at
  %x.int = fptosi float %x to i32
  %y.at = getelementptr i8, ptr %saved, i64 32
  %y = load float, ptr %y.at
  %y.int = fptosi float %y to i32
  %v0 = va_arg ptr %copy, i32
  %v1 = va_arg ptr %copy, double
  %v1.int = fptosi double %v1 to i32
  %v2 = va_arg ptr %copy, i128
  %v2.low = trunc i128 %v2 to i32
  %out0 = getelementptr i32, ptr %out, i64 0
  store i32 %integers, ptr %out0
  %out1 = getelementptr i32, ptr %out, i64 1
  store i32 %first, ptr %out1
  %out2 = getelementptr i32, ptr %out, i64 2
  store i32 %wide, ptr %out2
  %out3 = getelementptr i32, ptr %out, i64 3
  store i32 %x.int, ptr %out3
  %out4 = getelementptr i32, ptr %out, i64 4
  store i32 %y.int, ptr %out4
  %out5 = getelementptr i32, ptr %out, i64 5
  store i32 %v0, ptr %out5
  %out6 = getelementptr i32, ptr %out, i64 6
  store i32 %v1.int, ptr %out6
  %out7 = getelementptr i32, ptr %out, i64 7
  store i32 %v2.low, ptr %out7
  ret void
}

define void @test(ptr %out, ptr %in) {
  %n = load i32, ptr %in
  call void (ptr, ...) @read(ptr %out, i32 %n, double 2.0, i128 7, [2 x float] [float 3.0, float 4.0])
  ret void
}
