target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i24 @f(ptr %p, i1 %flag) {
0:
  %1 = load i16, ptr %p, align 4
  %2 = getelementptr i8, ptr %p, i64 2
  %3 = load i8, ptr %2, align 2
  %4 = zext i16 %1 to i24
  %5 = zext i8 %3 to i24
  %6 = shl i24 %5, 16
  %7 = or i24 %4, %6
  %8 = zext i1 %flag to i8
  store i8 %8, ptr %p, align 1
  store i32 0, ptr %p, align 4
  ret i24 %7
}
