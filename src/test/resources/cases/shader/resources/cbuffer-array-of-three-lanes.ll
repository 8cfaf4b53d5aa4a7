; An array of float3 has a stride of 16 on the host and of 20 in its GEPs, and the member behind it packs into its last row.
; HAS: OpAccessChain %_ptr_Uniform_uint %CB %uint_0 %uint_2 %uint_2$
; HAS: OpAccessChain %_ptr_Uniform_uint %CB %uint_0 %uint_2 %uint_3$
; LACKS: %CB %uint_0 (%uint_[01] %uint_3|%uint_3 \S+)$
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%padded = type <{ <3 x float>, target("spirv.Padding", 4) }>
%array = type <{ [2 x %padded], <3 x float> }>
%cbuffer = type target("spirv.VulkanBuffer", <{ %array, i32 }>, 2, 0)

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
!0 = !{ptr @CB.cb, ptr addrspace(12) @weights, ptr addrspace(12) @index}
