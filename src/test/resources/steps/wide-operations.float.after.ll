target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i128 @f(float %x) {
0:
  %1 = bitcast float %x to i32
  %2 = zext i32 %1 to i64
  %3 = and i64 %2, 8388607
  %4 = or i64 %3, 8388608
  %5 = lshr i64 %2, 23
  %6 = and i64 %5, 255
  %7 = add i64 %6, -150
  %8 = lshr i64 %7, 63
  %9 = trunc i64 %8 to i1
  %10 = sub i64 0, %7
  %11 = select i1 %9, i64 %10, i64 0
  %12 = call i64 @llvm.umin(i64 %11, i64 63)
  %13 = select i1 %9, i64 0, i64 %7
  %14 = lshr i64 %4, %12
  %15 = zext i64 %14 to i128
  %16 = lshr i32 %1, 31
  %17 = trunc i32 %16 to i1
  %18 = zext i64 %13 to i128
  %19 = shl i128 %15, %18
  %20 = sub i128 0, %19
  %21 = select i1 %17, i128 %20, i128 %19
  ret i128 %21
}
