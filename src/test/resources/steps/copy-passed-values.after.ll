target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define void @pointed_to(ptr %array) {
0:
  %1 = alloca [4 x i32], align 4
  call void @llvm.memcpy(ptr %1, ptr %array, i64 16, i1 false)
  store i32 1, ptr %1, align 4
  ret void
}

define void @called(ptr byval([4 x i32]) %array) {
0:
  store i32 1, ptr %array, align 4
  ret void
}

define ptr @f(ptr %array) {
0:
  call void @called(ptr byval([4 x i32]) %array)
  ret ptr @pointed_to
}
