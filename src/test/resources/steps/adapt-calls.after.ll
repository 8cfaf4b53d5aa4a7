target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare i32 @f(i32, i8)

define i32 @caller(float %x) {
0:
  %1 = bitcast float %x to i32
  %2 = call i32 @f(i32 %1, i8 0)
  %right = call i32 @f(i32 %2, i8 1)
  ret i32 %right
}
