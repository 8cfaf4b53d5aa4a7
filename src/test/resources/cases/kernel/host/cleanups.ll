; Nothing catches, so no landing pad is entered. Rust's precompiled core has such code.
; FLAGS: -mtriple=spirv64 --entry=test
; IN: 5
; OUT: 20
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare i32 @personality(...)

define internal i32 @twice(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
}

define void @test(ptr %out, ptr %in) personality ptr @personality {
entry:
  %n = load i32, ptr %in
  %a = invoke i32 @twice(i32 %n) to label %again unwind label %cleanup, !annotation !0

again:
  %b = invoke noundef i32 @twice(i32 %a) to label %done unwind label %cleanup

cleanup:
  %stage = phi i32 [ 1, %entry ], [ %a, %again ]
  %exception = landingpad { ptr, i32 } cleanup
  %c = invoke i32 @twice(i32 %stage) to label %onward unwind label %terminate

onward:
  store i32 %c, ptr %out
  resume { ptr, i32 } %exception

terminate:
  %second = landingpad { ptr, i32 } filter [0 x ptr] zeroinitializer
  unreachable

done:
  %result = phi i32 [ %b, %again ]
  store volatile i32 %result, ptr %out, !annotation !0
  ret void
}

!0 = !{!"kept in step with its instruction"}
