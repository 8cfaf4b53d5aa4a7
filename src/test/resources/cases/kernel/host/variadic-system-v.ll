; Reads the list as clang's va_arg does, and a copy of it by the instruction. The fixed arguments take four integer
; registers and one for vectors. The i128 finds only one left, which the argument after it gets.
; FLAGS: -mtriple=spirv64 --entry=test
; IN: 5
; OUT: 32 64 5 8 2 7 9 5 7 8 2
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @read(ptr %out, i32 %a, double %b, i64 %c, i8 %d, ...) {
  %list = alloca { i32, i32, ptr, ptr }
  %copy = alloca { i32, i32, ptr, ptr }
  call void @llvm.va_start(ptr %list)
  call void @llvm.va_copy(ptr %copy, ptr %list)
  %integers.at = getelementptr i8, ptr %list, i64 0
  %integers = load i32, ptr %integers.at
  %vectors.at = getelementptr i8, ptr %list, i64 4
  %vectors = load i32, ptr %vectors.at
  %stack.at = getelementptr i8, ptr %list, i64 8
  %stack = load ptr, ptr %stack.at
  %saved.at = getelementptr i8, ptr %list, i64 16
  %saved = load ptr, ptr %saved.at
  %first.at = getelementptr i8, ptr %saved, i64 32
  %first = load i32, ptr %first.at
  %last.at = getelementptr i8, ptr %saved, i64 40
  %last = load i32, ptr %last.at
  %real.at = getelementptr i8, ptr %saved, i64 64
  %real = load double, ptr %real.at
  %real.int = fptosi double %real to i32
  %wide.at = getelementptr i8, ptr %stack, i64 0
  %wide = load i32, ptr %wide.at
  %member.at = getelementptr i8, ptr %stack, i64 24
  %member = load i32, ptr %member.at
  %v0 = va_arg ptr %copy, i32
  %v1 = va_arg ptr %copy, i128
  %v1.low = trunc i128 %v1 to i32
  %v2 = va_arg ptr %copy, i32
  %v3 = va_arg ptr %copy, double
  %v3.int = fptosi double %v3 to i32
  %out0 = getelementptr i32, ptr %out, i64 0
  store i32 %integers, ptr %out0
  %out1 = getelementptr i32, ptr %out, i64 1
  store i32 %vectors, ptr %out1
  %out2 = getelementptr i32, ptr %out, i64 2
  store i32 %first, ptr %out2
  %out3 = getelementptr i32, ptr %out, i64 3
  store i32 %last, ptr %out3
  %out4 = getelementptr i32, ptr %out, i64 4
  store i32 %real.int, ptr %out4
  %out5 = getelementptr i32, ptr %out, i64 5
  store i32 %wide, ptr %out5
  %out6 = getelementptr i32, ptr %out, i64 6
  store i32 %member, ptr %out6
  %out7 = getelementptr i32, ptr %out, i64 7
  store i32 %v0, ptr %out7
  %out8 = getelementptr i32, ptr %out, i64 8
  store i32 %v1.low, ptr %out8
  %out9 = getelementptr i32, ptr %out, i64 9
  store i32 %v2, ptr %out9
  %out10 = getelementptr i32, ptr %out, i64 10
  store i32 %v3.int, ptr %out10
  ret void
}

define void @test(ptr %out, ptr %in) {
  %n = load i32, ptr %in
  %big = alloca [3 x i64]
  store [3 x i64] [i64 0, i64 9, i64 0], ptr %big
  call void (ptr, i32, double, i64, i8, ...) @read(ptr %out, i32 0, double 0.0, i64 0, i8 0, i32 %n, i128 7, i32 8, double 2.0, ptr byval([3 x i64]) align 8 %big)
  ret void
}
