; Handles may be kept in an array that is indexed at run time, and be copied as bytes.
; IN: 1 41
; OUT: 41
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %array = alloca [2 x %words]
  %copy = alloca [2 x %words]
  %i = load i32, ptr addrspace(11) %in
  %second = getelementptr %words, ptr %array, i32 1
  store %words %out.handle, ptr %array
  store %words %in.handle, ptr %second
  %length = shl i32 %i, 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %copy, ptr align 8 %array, i32 %length, i1 false)
  %slot = getelementptr %words, ptr %copy, i32 %i
  %handle = load %words, ptr %slot
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %handle, i32 1)
  %x = load i32, ptr addrspace(11) %from
  store i32 %x, ptr addrspace(11) %out
  ret void
}
