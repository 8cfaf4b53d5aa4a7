; A throw would end the invocation, where the program means to go on.
; FLAGS: -mtriple=spirv64 --entry=test
; REFUSES: a 'landingpad' that catches is not supported
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare i32 @personality(...)
declare void @throw() noreturn

define void @test(ptr %out, ptr %in) personality ptr @personality {
  invoke void @throw() to label %done unwind label %handler

handler:
  %exception = landingpad { ptr, i32 } cleanup catch ptr null
  br label %done

done:
  ret void
}
