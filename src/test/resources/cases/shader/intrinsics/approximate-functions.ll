; With afn, a function is the bare instruction.
; HAS: Pow
; LACKS: OpSelect
; IN: 0x40800000
; OUT: 0x41800000
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x = load float, ptr addrspace(11) %in
  %root = call afn float @llvm.sqrt(float %x)
  %power = call afn float @llvm.pow(float %root, float %x)
  %whole = call float @llvm.roundeven(float %power)
  store float %whole, ptr addrspace(11) %out
  ret void
}
