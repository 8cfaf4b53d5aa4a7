; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; REFUSES: cannot be accessed in memory that is also used as another type
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Matrix = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  store %Matrix zeroinitializer, ptr addrspace(11) %out
  ret void
}
