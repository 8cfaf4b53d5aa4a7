; An image instruction has no operand for volatility, so the variable says it.
; HAS: %Table Volatile
; HAS: %Table Coherent
target triple = "spirv-unknown-vulkan1.3-compute"

@t = private constant [6 x i8] c"Table\00"
@b = private constant [7 x i8] c"Params\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %image = call target("spirv.Image", i32, 5, 2, 0, 0, 2, 33) @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @t)
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.Image", i32, 5, 2, 0, 0, 2, 33) %image, i32 0)
  %x = load volatile i32, ptr addrspace(11) %texel
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %x, ptr addrspace(11) %out0, align 4
  ret void
}
