target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define ptr @f(ptr %p, i64 %i) {
0:
  %1 = getelementptr i32, ptr %p, i64 %i
  %2 = getelementptr i8, ptr %1, i64 4
  %legal = getelementptr [4 x i32], ptr %2, i64 0, i64 %i
  ret ptr %legal
}
