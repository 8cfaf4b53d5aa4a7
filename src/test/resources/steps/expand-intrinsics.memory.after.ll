target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define void @f(ptr %to, ptr %from, i64 %bytes) {
0:
  %1 = load i32, ptr %from, align 4
  %2 = getelementptr i8, ptr %from, i64 4
  %3 = load i16, ptr %2, align 4
  store i32 %1, ptr %to, align 4
  %4 = getelementptr i8, ptr %to, i64 4
  store i16 %3, ptr %4, align 4
  call void @llvm.memcpy(ptr %to, ptr %from, i64 %bytes, i1 false)
  ret void
}
