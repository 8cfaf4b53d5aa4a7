target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

declare i1 @again(i32)

define void @tangle(i1 %p) {
entry: ; selection, merge %2
  br i1 %p, label %0, label %1

0:
  br label %2

1:
  br label %2

2:
  %3 = phi i32 [ 1, %0 ], [ 0, %1 ]
  br label %4

4: ; loop, continue %7, merge %exit
  %5 = phi i32 [ %3, %2 ], [ %8, %7 ]
  br label %dispatch

dispatch: ; selection, merge %left
  switch i32 %5, label %right [
    i32 1, label %left
  ]

right:
  %ignored = call i1 @again(i32 2)
  br label %7

left:
  %more = call i1 @again(i32 1)
  br i1 %more, label %6, label %exit

6:
  br label %7

7:
  %8 = phi i32 [ 1, %right ], [ 0, %6 ]
  br label %4

exit:
  ret void
}
