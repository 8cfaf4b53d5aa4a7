; A read-only view sees the writes through another view of its binding.
; HAS: Aliased[\s\S]*Aliased
; IN: 0
; OUT: 2 1 2
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %view = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %i.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %i = load i32, ptr addrspace(11) %i.at, align 4
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %view, i32 %i)
  store i32 1, ptr addrspace(11) %out
  %before = load i32, ptr addrspace(11) %at
  store i32 2, ptr addrspace(11) %out
  %after = load i32, ptr addrspace(11) %at
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %before, ptr addrspace(11) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %after, ptr addrspace(11) %out2, align 4
  ret void
}
