target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @f(i8 %a, i8 %b) {
0:
  %1 = add i8 %a, %b
  %2 = and i8 %1, 7
  %3 = xor i8 %2, 7
  %4 = xor i8 %3, 4
  %5 = sub i8 %4, 4
  %6 = sext i8 %5 to i32
  %legal = add i32 %6, 1
  ret i32 %legal
}
