; A buffer that is not writable cannot be stored to.
; REFUSES: writes to memory that a shader can only read
target triple = "spirv-unknown-vulkan1.3-compute"

%readable = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in.handle = call %readable @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%readable %in.handle, i32 0)
  store i32 1, ptr addrspace(11) %in
  ret void
}
