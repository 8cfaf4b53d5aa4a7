target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@matrix = internal addrspace(10) global target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) undef

declare ptr addrspace(10) @__spirv_AccessChain(ptr addrspace(10), i32)

define float @exchange(i32 %i, float %new) {
0:
  %1 = load target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), ptr addrspace(10) @matrix, align 1
  %2 = call float @__spirv_VectorExtractDynamic_R0(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %1, i32 %i)
  %3 = load target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), ptr addrspace(10) @matrix, align 1
  %4 = call target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_VectorInsertDynamic_R0(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %3, float %new, i32 %i)
  store target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %4, ptr addrspace(10) @matrix, align 1
  ret float %2
}

declare float @__spirv_VectorExtractDynamic_R0(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), i32)
declare target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_VectorInsertDynamic_R0(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), float, i32)
