target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64v1.3"

define [100 x i32] @f(i1 %which, [100 x i32] %a, [100 x i32] %b) {
0:
  %1 = freeze i1 %which
  br i1 %1, label %2, label %3

2:
  br label %3

3:
  %4 = phi [100 x i32] [ %a, %2 ], [ %b, %0 ]
  ret [100 x i32] %4
}
