target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @f(<4 x i32> %four, <3 x i32> %three, i32 %i) {
0:
  %1 = and i32 %i, 3
  %masked = extractelement <4 x i32> %four, i32 %1
  %2 = call i32 @llvm.umin(i32 %i, i32 2)
  %clamped = insertelement <3 x i32> %three, i32 %masked, i32 %2
  %small = and i32 %i, 1
  %safe = extractelement <3 x i32> %clamped, i32 %small
  ret i32 %safe
}
