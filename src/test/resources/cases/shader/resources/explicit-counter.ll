; An explicit counter states its binding and then its set, as llc 22 reads them.
; HAS: OpDecorate %Queue_counter Binding 3
; HAS: OpDecorate %Queue_counter DescriptorSet 6
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%count = type target("spirv.VulkanBuffer", i32, 12, 1)

@name = private constant [6 x i8] c"Queue\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %words @llvm.spv.resource.handlefrombinding(i32 1, i32 2, i32 1, i32 0, ptr @name)
  %counter = call %count @llvm.spv.resource.counterhandlefrombinding(%words %handle, i32 3, i32 6)
  %slot = call i32 @llvm.spv.resource.updatecounter(%count %counter, i8 1)
  ret void
}
