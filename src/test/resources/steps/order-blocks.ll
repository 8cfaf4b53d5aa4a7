; %exit moves behind %body, which dominates it. %dead goes, with its edge of the phi. @ordered stays as it is.
target triple = "spirv64"

define i32 @unordered(i32 %x) {
entry:
  br label %body
exit:
  %result = phi i32 [ %twice, %body ], [ 0, %dead ]
  ret i32 %result
dead:
  br label %exit
body:
  %twice = add i32 %x, %x
  br label %exit
}

define i32 @ordered(i1 %c) {
entry:
  br i1 %c, label %yes, label %no
no:
  ret i32 0
yes:
  ret i32 1
}
