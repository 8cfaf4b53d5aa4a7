; A pointer from a buffer is a device address, even where it passes through a variable with the shader's own.
; HAS: OpConvertUToPtr %_ptr_PhysicalStorageBuffer
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %local = alloca i32
  %slot = alloca [2 x ptr]
  %i.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %i = load i32, ptr addrspace(11) %i.at, align 4
  %chosen = getelementptr ptr, ptr %slot, i32 %i
  store ptr %local, ptr %chosen
  %address.at = getelementptr i32, ptr addrspace(11) %in, i32 2
  %address = load i64, ptr addrspace(11) %address.at, align 4
  %foreign = inttoptr i64 %address to ptr
  store ptr %foreign, ptr %slot
  %either = load ptr, ptr %chosen
  store i32 7, ptr %either
  ret void
}
