target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @f(i32 %v) {
0:
  %variable = alloca i32, align 4
  store i32 5, ptr %variable, align 4
  %1 = load i32, ptr %variable, align 4
  %2 = sub i32 %1, %v
  store i32 %2, ptr %variable, align 4
  ret i32 %1
}
