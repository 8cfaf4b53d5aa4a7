; An older cbuffer keeps an array's elements 16 bytes apart, though its GEPs say 4. They are read through a copy.
; HAS: OpAccessChain %_ptr_Uniform_uint %CB %uint_0 %uint_2 %uint_0$
; HAS: OpAccessChain %_ptr_Uniform_uint %CB %uint_0 %uint_2 %uint_1$
; HAS: OpVariable %_ptr_Function__arr_uint_uint_3 Function
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%fields = type <{ [3 x float], i32 }>
%cbuffer = type target("spirv.VulkanBuffer", target("spirv.Layout", %fields, 40, 0, 36), 2, 0)

@CB.cb = global %cbuffer poison
@weights = external addrspace(12) global [3 x float]
@index = external addrspace(12) global i32
@name = private constant [3 x i8] c"CB\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %handle = call %cbuffer @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store %cbuffer %handle, ptr @CB.cb
  %i = load i32, ptr addrspace(12) @index
  %at = getelementptr [3 x float], ptr addrspace(12) @weights, i32 0, i32 %i
  %x = load i32, ptr addrspace(12) %at
  store i32 %x, ptr addrspace(11) %out
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @CB.cb, ptr addrspace(12) @weights, ptr addrspace(12) @index}
