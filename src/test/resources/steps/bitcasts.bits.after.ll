target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i2 @f(<2 x i1> %flags, <2 x i16> %halves, ptr %p) {
0:
  %1 = extractelement <2 x i1> %flags, i32 0
  %2 = extractelement <2 x i1> %flags, i32 1
  %3 = zext i1 %1 to i2
  %4 = zext i1 %2 to i2
  %5 = shl i2 %4, 1
  %6 = or i2 %3, %5
  %word = bitcast <2 x i16> %halves to i32
  store i32 %word, ptr %p, align 4
  ret i2 %6
}
