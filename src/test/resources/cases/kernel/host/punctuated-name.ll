; Intel's driver crashes on a comma or a parenthesis in the name of a function that it does not inline.
; FLAGS: -mtriple=spirv64 --entry=test
; IN: 5
; OUT: 6
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal fastcc void @"Pair(u32,u8).next"(ptr %out, i32 %x) noinline {
  %y = add i32 %x, 1
  store i32 %y, ptr %out
  ret void
}

define void @test(ptr %out, ptr %in) {
  %n = load i32, ptr %in
  call fastcc void @"Pair(u32,u8).next"(ptr %out, i32 %n)
  ret void
}
