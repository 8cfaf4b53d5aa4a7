; A counter yields the old count going up, and the new one going down. It takes the next free binding.
; HAS: OpName %Out_counter "Out.counter"
; IN: 10
; OUT: 10 11 11
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%count = type target("spirv.VulkanBuffer", i32, 12, 1)

@name = private constant [4 x i8] c"Out\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %counter = call %count @llvm.spv.resource.counterhandlefromimplicitbinding(%words %handle, i32 0, i32 0)
  %first = call i32 @llvm.spv.resource.updatecounter(%count %counter, i8 1)
  %second = call i32 @llvm.spv.resource.updatecounter(%count %counter, i8 1)
  %third = call i32 @llvm.spv.resource.updatecounter(%count %counter, i8 -1)
  %one = insertelement <3 x i32> poison, i32 %first, i32 0
  %two = insertelement <3 x i32> %one, i32 %second, i32 1
  %all = insertelement <3 x i32> %two, i32 %third, i32 2
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %handle, i32 0)
  store <3 x i32> %all, ptr addrspace(11) %to, align 4
  ret void
}
