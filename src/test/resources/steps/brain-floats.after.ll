target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i16 @f(i16 %a, i16 %b) {
0:
  %1 = xor i16 %b, -32768
  %2 = zext i16 %a to i32
  %3 = shl i32 %2, 16
  %4 = bitcast i32 %3 to float
  %5 = zext i16 %1 to i32
  %6 = shl i32 %5, 16
  %7 = bitcast i32 %6 to float
  %8 = fadd float %4, %7
  %9 = bitcast float %8 to i32
  %10 = lshr i32 %9, 16
  %11 = and i32 %10, 1
  %12 = add i32 %11, 32767
  %13 = add i32 %9, %12
  %14 = lshr i32 %13, 16
  %15 = fcmp uno float %8, %8
  %16 = or i32 %10, 64
  %17 = select i1 %15, i32 %16, i32 %14
  %18 = trunc i32 %17 to i16
  ret i16 %18
}
