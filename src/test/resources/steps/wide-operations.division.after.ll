target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i128 @f(i128 %a, i128 %b) {
0:
  br label %1

1:
  %2 = phi i32 [ 0, %0 ], [ %14, %1 ]
  %3 = phi i128 [ %a, %0 ], [ %13, %1 ]
  %4 = phi i128 [ 0, %0 ], [ %10, %1 ]
  %5 = shl i128 %4, 1
  %6 = lshr i128 %3, 127
  %7 = or i128 %5, %6
  %8 = icmp uge i128 %7, %b
  %9 = sub i128 %7, %b
  %10 = select i1 %8, i128 %9, i128 %7
  %11 = shl i128 %3, 1
  %12 = zext i1 %8 to i128
  %13 = or i128 %11, %12
  %14 = add i32 %2, 1
  %15 = icmp ult i32 %14, 128
  br i1 %15, label %1, label %16

16:
  %next = add i128 %13, 1
  ret i128 %next
}
