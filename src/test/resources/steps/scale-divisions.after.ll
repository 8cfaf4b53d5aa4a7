target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @f(ptr addrspace(1) %p, float %x, float %y) {
0:
  %1 = call float @llvm.fabs(float %y)
  %2 = fcmp ogt float %1, 0x47D0000000000000
  %3 = select i1 %2, float 0.25, float 1.0
  %4 = fmul float %x, %3
  %5 = fmul float %y, %3
  %a = fdiv float %4, %5
  %b = fdiv fast float %a, %y
  %c = fdiv float %b, 3.0
  store float %c, ptr addrspace(1) %p, align 4
  ret void
}
