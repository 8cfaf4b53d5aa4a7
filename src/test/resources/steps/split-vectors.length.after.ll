target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define <3 x i32> @f(ptr %p, <3 x i32> %legal) {
0:
  %1 = load <4 x i32>, ptr %p, align 32
  %2 = getelementptr i8, ptr %p, i64 16
  %3 = load <2 x i32>, ptr %2, align 16
  %4 = getelementptr i8, ptr %p, i64 24
  %5 = load i32, ptr %4, align 8
  %6 = add <4 x i32> %1, %1
  %7 = add <2 x i32> %3, %3
  %8 = add i32 %5, %5
  store <4 x i32> %6, ptr %p, align 32
  %9 = getelementptr i8, ptr %p, i64 16
  store <2 x i32> %7, ptr %9, align 16
  %10 = getelementptr i8, ptr %p, i64 24
  store i32 %8, ptr %10, align 8
  %result = insertelement <3 x i32> %legal, i32 %8, i32 0
  ret <3 x i32> %result
}
