; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

@matrix = internal addrspace(10) global target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) undef

declare ptr addrspace(10) @__spirv_AccessChain(ptr addrspace(10), i32)

define float @exchange(i32 %i, float %new) {
  %element = call ptr addrspace(10) @__spirv_AccessChain(ptr addrspace(10) @matrix, i32 %i)
  %old = load float, ptr addrspace(10) %element
  store float %new, ptr addrspace(10) %element
  ret float %old
}
