; A member in the tail of an array's last row is against Vulkan's rules, so the cbuffer becomes rows of four words.
; HAS: OpDecorate %_arr_v4uint_uint_4 ArrayStride 16
; HAS: OpAccessChain %_ptr_Uniform_uint %CB %uint_0 %uint_3 %uint_1$
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%padded = type <{ float, target("spirv.Padding", 12) }>
%array = type <{ [2 x %padded], float }>
%layout = type <{ i32, target("spirv.Padding", 12), %array, i32 }>
%cbuffer = type target("spirv.VulkanBuffer", %layout, 2, 0)

@CB.cb = global %cbuffer poison
@weights = external hidden addrspace(12) global %array
@index = external hidden addrspace(12) global i32
@name = private constant [3 x i8] c"CB\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %handle = call %cbuffer @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store %cbuffer %handle, ptr @CB.cb
  %i = load i32, ptr addrspace(12) @index
  %at = getelementptr %padded, ptr addrspace(12) @weights, i32 %i
  %x = load i32, ptr addrspace(12) %at
  store i32 %x, ptr addrspace(11) %out
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @CB.cb, null, ptr addrspace(12) @weights, ptr addrspace(12) @index}
