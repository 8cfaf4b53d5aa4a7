; The elements of a buffer of three-lane vectors lie side by side, as in HLSL.
; HAS: ArrayStride 12
; IN: 1 2 3 4 5 6 7 8 9 10 11 12
; OUT: 0xdeadbeef 0xdeadbeef 0xdeadbeef 4 5 6 0xdeadbeef 4 0xdeadbeef
target triple = "spirv-unknown-vulkan1.3-compute"

%triples = type target("spirv.VulkanBuffer", [0 x <3 x i32>], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call %triples @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in = call %triples @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%triples %in, i32 0)
  %index = load i32, ptr addrspace(11) %first
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%triples %in, i32 %index)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%triples %out, i32 %index)
  %element = load <3 x i32>, ptr addrspace(11) %from, align 16
  store <3 x i32> %element, ptr addrspace(11) %to, align 16
  %count = call i32 @llvm.spv.resource.getdimensions.x(%triples %in)
  %last = call ptr addrspace(11) @llvm.spv.resource.getpointer(%triples %out, i32 2)
  %lane = getelementptr i8, ptr addrspace(11) %last, i32 4
  store i32 %count, ptr addrspace(11) %lane
  ret void
}
