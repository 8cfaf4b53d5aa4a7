target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-library"

declare float @_Z3sinf(float)

declare float @_Z10native_expf(float)

declare float @_Z4fdimff(float, float)

declare float @_Z3erff(float)

define float @f(float %x) {
0:
  %1 = call nnan float @llvm.sin(float %x)
  %2 = call afn float @llvm.exp(float %1)
  %3 = fcmp ole float %1, %2
  %4 = fsub float %1, %2
  %5 = select i1 %3, float 0.0, float %4
  %6 = call float @__spirv_ocl_erf_R0(float %5)
  ret float %6
}

declare float @__spirv_ocl_erf_R0(float)
