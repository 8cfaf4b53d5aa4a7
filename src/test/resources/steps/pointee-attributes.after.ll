target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare void @callee(ptr align 4 byval([2 x i32]), ptr byval(i32))

define void @caller(ptr %odd, ptr %legal) {
0:
  call void @callee(ptr align 4 byval([2 x i32]) %odd, ptr byval(i32) %legal)
  ret void
}
