; A loop gets a new header, a continue target and a merge block. Both of its exits become breaks.
target triple = "spirv-unknown-vulkan1.3-compute"

define i32 @find(i32 %wanted) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %following, %latch ]
  %found = icmp eq i32 %i, %wanted
  br i1 %found, label %exit, label %latch

latch:
  %following = add i32 %i, 1
  %more = icmp ult i32 %following, 10
  br i1 %more, label %loop, label %exit

exit:
  %result = phi i32 [ %i, %loop ], [ -1, %latch ]
  ret i32 %result
}
