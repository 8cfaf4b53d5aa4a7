; A sequentially consistent load may not pass an earlier store of that kind.
; HAS: OpAtomicStore[\s\S]*OpMemoryBarrier.*\n.*OpAtomicLoad
; IN: 0 6
; OUT: 6
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %theirs = getelementptr i32, ptr addrspace(11) %in, i32 1
  store atomic i32 1, ptr addrspace(11) %in seq_cst, align 4
  %seen = load atomic i32, ptr addrspace(11) %theirs seq_cst, align 4
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %seen, ptr addrspace(11) %out0, align 4
  ret void
}
