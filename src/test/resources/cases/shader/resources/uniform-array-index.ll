; An index that nothing marks is taken as uniform.
; HAS: OpCapability StorageBufferArrayDynamicIndexing
; LACKS: NonUniform
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %element = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 4, i32 %i, ptr null)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %element, i32 0)
  store i32 1, ptr addrspace(11) %to
  ret void
}
