; An index that is computed from a non-uniform one is not uniform either.
; HAS: OpCapability RuntimeDescriptorArray
; HAS: OpDecorate \S+ NonUniform
; HAS: OpDecorate %Array DescriptorSet 1
; HAS: OpDecorate %Array NonWritable
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%readable = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)

@name = private constant [6 x i8] c"Array\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %marked = call i32 @llvm.spv.resource.nonuniformindex(i32 %i)
  %index = add i32 %marked, 1
  %element = call %readable @llvm.spv.resource.handlefrombinding(i32 1, i32 0, i32 -1, i32 %index, ptr @name)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%readable %element, i32 0)
  %x = load i32, ptr addrspace(11) %from
  store i32 %x, ptr addrspace(11) %out
  ret void
}
