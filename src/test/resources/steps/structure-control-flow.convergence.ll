; The call in %found uses the token of one iteration, so it stays inside the loop, although it leads to no latch.
; The call in %exit uses the function's token, and comes after the merge. The tokens are then removed.
; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

declare void @together(i32) convergent

define void @search(i32 %wanted) convergent {
entry:
  %whole = call token @llvm.experimental.convergence.entry()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %following, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %whole) ]
  %following = add i32 %i, 1
  %hit = icmp eq i32 %i, %wanted
  br i1 %hit, label %found, label %loop

found:
  call void @together(i32 1) [ "convergencectrl"(token %iteration) ]
  br label %exit

exit:
  call void @together(i32 2) [ "convergencectrl"(token %whole) ]
  ret void
}
