; A function's convention overrides the ABI of the triple.
; FLAGS: -mtriple=spirv64 --entry=test
; IN: 5
; OUT: 5 7 8 9 5 7 8
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal win64cc void @read(ptr %out, ...) {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start(ptr %list)
  call void @llvm.va_copy(ptr %copy, ptr %list)
  %slots = load ptr, ptr %list
  %first.at = getelementptr i8, ptr %slots, i64 0
  %first = load i32, ptr %first.at
  %vector.at = getelementptr i8, ptr %slots, i64 8
  %vector = load ptr, ptr %vector.at
  %lane.at = getelementptr i8, ptr %vector, i64 0
  %lane = load i32, ptr %lane.at
  %next.at = getelementptr i8, ptr %slots, i64 16
  %next = load i32, ptr %next.at
  %last.at = getelementptr i8, ptr %slots, i64 24
  %last = load i32, ptr %last.at
  %v0 = va_arg ptr %copy, i32
  %v1 = va_arg ptr %copy, <4 x i32>
  %v1.lane = extractelement <4 x i32> %v1, i32 0
  %v2 = va_arg ptr %copy, i32
  %out0 = getelementptr i32, ptr %out, i64 0
  store i32 %first, ptr %out0
  %out1 = getelementptr i32, ptr %out, i64 1
  store i32 %lane, ptr %out1
  %out2 = getelementptr i32, ptr %out, i64 2
  store i32 %next, ptr %out2
  %out3 = getelementptr i32, ptr %out, i64 3
  store i32 %last, ptr %out3
  %out4 = getelementptr i32, ptr %out, i64 4
  store i32 %v0, ptr %out4
  %out5 = getelementptr i32, ptr %out, i64 5
  store i32 %v1.lane, ptr %out5
  %out6 = getelementptr i32, ptr %out, i64 6
  store i32 %v2, ptr %out6
  ret void
}

define void @test(ptr %out, ptr %in) {
  %n = load i32, ptr %in
  call win64cc void (ptr, ...) @read(ptr %out, i32 %n, <4 x i32> <i32 7, i32 0, i32 0, i32 0>, i32 8, i32 9)
  ret void
}
