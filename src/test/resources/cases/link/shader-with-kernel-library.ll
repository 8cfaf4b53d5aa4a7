; A shader may use a function that was compiled for kernels.
; LINK: linkages.part
; IN: 5
; OUT: 45
target triple = "spirv-unknown-vulkan1.3-compute"

declare i32 @other(i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in, i32 0)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  %x = load i32, ptr addrspace(11) %from
  %y = call i32 @other(i32 %x)
  store i32 %y, ptr addrspace(11) %to
  ret void
}
