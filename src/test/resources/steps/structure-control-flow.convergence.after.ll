target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

declare void @together(i32) convergent

define void @search(i32 %wanted) convergent {
entry:
  br label %0

0: ; loop, continue %1, merge %exit
  %i = phi i32 [ 0, %entry ], [ %following, %1 ]
  br label %loop

loop:
  %following = add i32 %i, 1
  %hit = icmp eq i32 %i, %wanted
  br i1 %hit, label %found, label %1

found:
  call void @together(i32 1)
  br label %exit

1:
  br label %0

exit:
  call void @together(i32 2)
  ret void
}
