target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64v1.3"

define { i32, float } @f(i1 %which, { i32, float } %a, { i32, float } %b) {
0:
  %1 = extractvalue { i32, float } %a, 0
  %2 = extractvalue { i32, float } %b, 0
  %3 = select i1 %which, i32 %1, i32 %2
  %4 = extractvalue { i32, float } %a, 1
  %5 = extractvalue { i32, float } %b, 1
  %6 = select i1 %which, float %4, float %5
  %7 = insertvalue { i32, float } poison, i32 %3, 0
  %8 = insertvalue { i32, float } %7, float %6, 1
  ret { i32, float } %8
}
