target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i1 @f(i1 %a, i1 %b) {
0:
  %1 = xor i1 %a, %b
  %2 = and i1 %1, %b
  %3 = xor i1 %2, true
  %4 = and i1 %3, %a
  %equal = icmp eq i1 %4, %b
  ret i1 %equal
}
