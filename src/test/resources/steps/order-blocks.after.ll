target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @unordered(i32 %x) {
entry:
  br label %body

body:
  %twice = add i32 %x, %x
  br label %exit

exit:
  %result = phi i32 [ %twice, %body ]
  ret i32 %result
}

define i32 @ordered(i1 %c) {
entry:
  br i1 %c, label %yes, label %no

no:
  ret i32 0

yes:
  ret i32 1
}
