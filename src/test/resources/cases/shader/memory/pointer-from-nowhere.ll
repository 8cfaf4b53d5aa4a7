; An integer that never was a pointer leads nowhere in a shader.
; REFUSES: does not come from any variable or resource
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %p = inttoptr i32 %x to ptr addrspace(10)
  store i32 1, ptr addrspace(10) %p
  ret void
}
