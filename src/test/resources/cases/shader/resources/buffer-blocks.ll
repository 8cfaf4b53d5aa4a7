; Vulkan 1.0 has no StorageBuffer class. Atomics and a buffer's length work in the older form too.
; HAS: BufferBlock
; LACKS: StorageBuffer|OpExtension
; IN: 40 0
; OUT: 42
target triple = "spirv-unknown-vulkan1.0-compute"

@Out.name = private constant [4 x i8] c"Out\00"
@In.name = private constant [3 x i8] c"In\00"

define void @main() #0 {
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Out.name)
  %In = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @In.name)
  %Out.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 0)
  %In.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %In, i32 0)
  %x = load i32, ptr addrspace(11) %In.at
  store i32 %x, ptr addrspace(11) %Out.at
  %length = call i32 @llvm.spv.resource.getdimensions.x(target("spirv.VulkanBuffer", [0 x i32], 12, 0) %In)
  %old = atomicrmw add ptr addrspace(11) %Out.at, i32 %length monotonic
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
