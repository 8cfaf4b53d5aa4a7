target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define float @f(i3 %odd, [2 x float] %legal, i1 %which) {
0:
  %1 = select i1 %which, i3 %odd, i3 0
  %2 = select i1 %which, [2 x float] %legal, [2 x float] zeroinitializer
  %3 = extractvalue [2 x float] %2, 1
  ret float %3
}
