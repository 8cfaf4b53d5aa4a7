; HLSL puts a scalar in the spare lane of a float3, whatever the data layout says.
; HAS: OpMemberDecorate %layout 3 Offset 12
; HAS: OpAccessChain %_ptr_Uniform_uint %CB %uint_3$
; HAS: OpMemberDecorate %layout 4 Offset 16
; HAS: OpMemberDecorate %layout 5 Offset 32
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%layout = type <{ <3 x float>, i32, <3 x float>, target("spirv.Padding", 4), <4 x float> }>
%cbuffer = type target("spirv.VulkanBuffer", %layout, 2, 0)

@CB.cb = global %cbuffer poison
@index = external hidden addrspace(12) global i32
@name = private constant [3 x i8] c"CB\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %handle = call %cbuffer @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store %cbuffer %handle, ptr @CB.cb
  %x = load i32, ptr addrspace(12) @index
  store i32 %x, ptr addrspace(11) %out
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @CB.cb, null, ptr addrspace(12) @index, null, null}
