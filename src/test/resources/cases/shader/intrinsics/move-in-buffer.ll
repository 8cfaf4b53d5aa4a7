; A move of a length known only at run time, between overlapping parts of a buffer.
; LACKS: Int64
; IN: 1 2 3 12
; OUT: 1 1 2 3
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  call void @llvm.memcpy(ptr addrspace(11) align 4 %out, ptr addrspace(11) align 4 %in, i32 16, i1 false)
  %last = getelementptr i32, ptr addrspace(11) %in, i32 3
  %length = load i32, ptr addrspace(11) %last
  %next = getelementptr i32, ptr addrspace(11) %out, i32 1
  call void @llvm.memmove(ptr addrspace(11) align 4 %next, ptr addrspace(11) align 4 %out, i32 %length, i1 false)
  ret void
}
