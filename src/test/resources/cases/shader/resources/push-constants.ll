; The push constants are a block.
; HAS: OpDecorate %P Block
; HAS: OpMemberDecorate %P 1 Offset 4
; HAS: %constants = OpVariable \S+ PushConstant
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%P = type <{ i32, [2 x float] }>

@constants = external hidden addrspace(13) externally_initialized global %P

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %x = load i32, ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @constants, i32 8), align 1
  store i32 %x, ptr addrspace(11) %out
  ret void
}
