target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i24 @f(ptr %from, ptr %to) {
0:
  %1 = load [100 x i32], ptr %from, align 4
  store [100 x i32] %1, ptr %to, align 4
  %2 = extractvalue [100 x i32] %1, 7
  %3 = alloca i32, align 4
  store i32 %2, ptr %3, align 4
  %4 = load i24, ptr %3, align 4
  %small = load [2 x i24], ptr %from, align 4
  store [2 x i24] %small, ptr %to, align 4
  ret i24 %4
}
