; A uniform buffer and a storage buffer with the same contents have the same class in Vulkan 1.0, but not the same type.
; HAS: OpDecorate %\w+ Block
; HAS: OpDecorate %\w+ BufferBlock
target triple = "spirv-unknown-vulkan1.0-compute"

@Out.name = private constant [4 x i8] c"Out\00"
@In.name = private constant [3 x i8] c"In\00"

define void @main() #0 {
  %Out = call target("spirv.VulkanBuffer", { i32 }, 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Out.name)
  %In = call target("spirv.VulkanBuffer", { i32 }, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @In.name)
  %Out.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", { i32 }, 12, 1) %Out, i32 0)
  %In.at = call ptr addrspace(12) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", { i32 }, 2, 0) %In, i32 0)
  %x = load i32, ptr addrspace(12) %In.at
  store i32 %x, ptr addrspace(11) %Out.at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
