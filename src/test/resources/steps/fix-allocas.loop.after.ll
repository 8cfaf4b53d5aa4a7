target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define void @f(i1 %more) {
entry:
  br label %loop

loop:
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %0 = freeze i32 1
  %node = alloca ptr, i32 %0, align 8
  store ptr %previous, ptr %node, align 8
  %temporary = alloca i32, align 4
  store i32 0, ptr %temporary, align 4
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
