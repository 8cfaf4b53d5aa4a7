target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define [2 x i64] @f([2 x i64] %a, i64 %b) {
0:
  %1 = extractvalue [2 x i64] %a, 0
  %2 = extractvalue [2 x i64] %a, 1
  %3 = add i64 %1, %b
  %4 = icmp ult i64 %3, %b
  %5 = zext i1 %4 to i64
  %6 = add i64 %2, %5
  %7 = icmp ult i64 %6, %5
  %8 = zext i1 %7 to i64
  %9 = insertvalue [2 x i64] poison, i64 %3, 0
  %10 = insertvalue [2 x i64] %9, i64 %6, 1
  ret [2 x i64] %10
}
