target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define [2 x ptr] @f([2 x ptr] %bases, <2 x i64> %indices) {
0:
  %1 = extractvalue [2 x ptr] %bases, 0
  %2 = extractvalue [2 x ptr] %bases, 1
  %3 = extractelement <2 x i64> %indices, i32 0
  %4 = getelementptr i32, ptr %1, i64 %3
  %5 = extractelement <2 x i64> %indices, i32 1
  %6 = getelementptr i32, ptr %2, i64 %5
  %7 = insertvalue [2 x ptr] poison, ptr %4, 0
  %8 = insertvalue [2 x ptr] %7, ptr %6, 1
  ret [2 x ptr] %8
}
