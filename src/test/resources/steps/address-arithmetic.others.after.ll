target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i128 @f(<4 x i32> %v, i2 %i) {
0:
  %variable = alloca [2 x i32], align 4
  %1 = zext i2 %i to i32
  %lane = extractelement <4 x i32> %v, i32 %1
  store i32 %lane, ptr %variable, align 4
  %2 = ptrtoint ptr %variable to i64
  %3 = zext i64 %2 to i128
  ret i128 %3
}
