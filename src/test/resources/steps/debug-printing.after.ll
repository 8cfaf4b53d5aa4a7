target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@format = private constant [7 x i8] c"%s: %f\00"
@name = private constant [6 x i8] c"speed\00"

declare i32 @printf(ptr, ...)

define void @show(float %x) {
0:
  %promoted = fpext float %x to double
  call void @llvm.spirula.debug.printf(float %x), !spirula.format !0
  ret void
}

declare void @llvm.spirula.debug.printf(float)

!0 = !{!"speed: %f"}
