; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; REFUSES: cooperative matrices need Vulkan 1.1
target triple = "spirv-unknown-vulkan1.0-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Matrix = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)

declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11), %Matrix, i32, i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11) %out, %Matrix zeroinitializer, i32 0, i32 8)
  ret void
}
