; A vector that only scalar block layout would allow becomes an array, at the same offset and stride.
; HAS: ArrayStride 20
; HAS: OpMemberDecorate %S 1 Offset 16
; IN: 1 2 3 4 5 6 7 8 9 10
; OUT: 6 7 8 10
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%S = type <{ <3 x float>, i32 }>
%structs = type target("spirv.VulkanBuffer", [0 x %S], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %structs @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%structs %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %element = call ptr addrspace(11) @llvm.spv.resource.getpointer(%structs %in.handle, i32 %i)
  %v = load <3 x i32>, ptr addrspace(11) %element, align 1
  %tail = getelementptr i8, ptr addrspace(11) %element, i32 16
  %x = load i32, ptr addrspace(11) %tail, align 1
  store <3 x i32> %v, ptr addrspace(11) %out, align 4
  %out.3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %x, ptr addrspace(11) %out.3
  ret void
}
