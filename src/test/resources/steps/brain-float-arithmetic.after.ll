target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define float @f(bfloat %a, bfloat %b) {
0:
  %1 = bitcast bfloat %b to i16
  %2 = xor i16 %1, -32768
  %3 = bitcast i16 %2 to bfloat
  %4 = fpext bfloat %a to float
  %5 = fpext bfloat %3 to float
  %6 = fadd float %4, %5
  %7 = fptrunc float %6 to bfloat
  %wide = fpext bfloat %7 to float
  ret float %wide
}
