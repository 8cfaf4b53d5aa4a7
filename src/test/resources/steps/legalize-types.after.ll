target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i64 @f(i64 %a, i64 %b) {
0:
  %1 = mul i64 %a, %b
  ret i64 %1
}
