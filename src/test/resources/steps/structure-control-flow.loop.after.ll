target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

define i32 @find(i32 %wanted) {
entry:
  br label %0

0: ; loop, continue %1, merge %exit
  %i = phi i32 [ 0, %entry ], [ %following, %1 ]
  br label %loop

loop:
  %found = icmp eq i32 %i, %wanted
  br i1 %found, label %exit, label %latch

latch:
  %following = add i32 %i, 1
  %more = icmp ult i32 %following, 10
  br i1 %more, label %1, label %exit

1:
  br label %0

exit:
  %result = phi i32 [ %i, %loop ], [ -1, %latch ]
  ret i32 %result
}
