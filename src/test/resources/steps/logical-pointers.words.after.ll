target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

define i8 @byte(float %x) {
0:
  %floats = alloca [2 x i32], align 4
  %1 = bitcast float %x to i32
  %2 = getelementptr [2 x i32], ptr %floats, i32 0, i32 0
  store i32 %1, ptr %2, align 1
  %3 = getelementptr [2 x i32], ptr %floats, i32 0, i32 0
  %4 = load i32, ptr %3, align 1
  %5 = lshr i32 %4, 8
  %6 = trunc i32 %5 to i8
  ret i8 %6
}

define i32 @bits(float %x) {
0:
  %kept = alloca float, align 4
  store float %x, ptr %kept, align 1
  %1 = load float, ptr %kept, align 1
  %2 = bitcast float %1 to i32
  ret i32 %2
}
