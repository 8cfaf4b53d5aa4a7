; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; REFUSES: needs a pointer into workgroup memory, or into a storage buffer
target triple = "spirv-unknown-vulkan1.3-compute"

%Matrix = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)

@table = internal addrspace(10) global [64 x i32] undef

declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(10), %Matrix, i32, i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(10) @table, %Matrix zeroinitializer, i32 0, i32 8)
  ret void
}
