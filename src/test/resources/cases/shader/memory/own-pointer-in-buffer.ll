; The shader's own pointer may pass through a buffer, and be moved by what the host wrote.
; IN: 4 0 0 0
; OUT: 7
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %pair = alloca [2 x i32], align 8
  %place = getelementptr i32, ptr addrspace(11) %in, i32 2
  store ptr %pair, ptr addrspace(11) %place, align 4
  %address = load i64, ptr addrspace(11) %place, align 4
  %bytes.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %bytes = load i32, ptr addrspace(11) %bytes.at, align 4
  %wide = zext i32 %bytes to i64
  %moved = add i64 %address, %wide
  %second = inttoptr i64 %moved to ptr
  store i32 7, ptr %second
  %direct = getelementptr i32, ptr %pair, i32 1
  %x = load i32, ptr %direct
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %x, ptr addrspace(11) %out0, align 4
  ret void
}
