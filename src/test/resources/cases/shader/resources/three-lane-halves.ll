; Elements of six bytes are not aligned to a word, whatever their accesses say.
; IN: 0x00020001 0x00040003 0x00060005
; OUT: 0x00050004
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%triples = type target("spirv.VulkanBuffer", [0 x <3 x i16>], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in = call %triples @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%triples %in, i32 0)
  %short = load i16, ptr addrspace(11) %first, align 8
  %index = zext i16 %short to i32
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%triples %in, i32 %index)
  %pair = load i32, ptr addrspace(11) %from, align 8
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out, i32 0)
  store i32 %pair, ptr addrspace(11) %to
  ret void
}
