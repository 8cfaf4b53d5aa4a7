; A store to one lane of a texel reads the others first.
; HAS: OpImageRead
; HAS: OpImageWrite
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%texels = type target("spirv.Image", float, 5, 2, 0, 0, 2, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %image = call %texels @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(%texels %image, i32 7)
  %lane = getelementptr float, ptr addrspace(11) %texel, i32 %i
  store i32 1, ptr addrspace(11) %lane
  %byte = getelementptr i8, ptr addrspace(11) %texel, i32 5
  store i8 1, ptr addrspace(11) %byte
  ret void
}
