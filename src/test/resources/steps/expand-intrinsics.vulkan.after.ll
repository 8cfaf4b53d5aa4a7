target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-library"

define i32 @remainder(i32 %a, i32 %b) {
0:
  %1 = sdiv i32 %a, %b
  %2 = mul i32 %1, %b
  %3 = sub i32 %a, %2
  ret i32 %3
}

define float @roots(float %x) {
0:
  %1 = call afn float @llvm.sqrt(float %x)
  %2 = fcmp ult float %x, 0.0
  %3 = select i1 %2, float 0x7FF8000000000000, float %1
  %loose = call afn float @llvm.sqrt(float %3)
  ret float %loose
}
