target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define <3 x double> @f(<6 x i32> %words) {
0:
  %1 = shufflevector <6 x i32> %words, <6 x i32> %words, <2 x i32> <i32 0, i32 1>
  %2 = bitcast <2 x i32> %1 to double
  %3 = shufflevector <6 x i32> %words, <6 x i32> %words, <2 x i32> <i32 2, i32 3>
  %4 = bitcast <2 x i32> %3 to double
  %5 = shufflevector <6 x i32> %words, <6 x i32> %words, <2 x i32> <i32 4, i32 5>
  %6 = bitcast <2 x i32> %5 to double
  %7 = insertelement <3 x double> poison, double %2, i32 0
  %8 = insertelement <3 x double> %7, double %4, i32 1
  %9 = insertelement <3 x double> %8, double %6, i32 2
  ret <3 x double> %9
}
