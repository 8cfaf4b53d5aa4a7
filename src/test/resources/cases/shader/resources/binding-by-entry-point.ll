; Two entry points may each have their own kind of resource on one binding.
; HAS: Binding 0$[\s\S]*Binding 0$
target triple = "spirv-unknown-vulkan1.3-compute"

define void @first() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %table = call target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %table, i32 0)
  %x = load volatile i32, ptr addrspace(11) %at
  ret void
}

define void @second() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %data = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %data, i32 0)
  store i32 1, ptr addrspace(11) %at
  ret void
}
