; Byte offsets that are proved to stay in one member keep the variable's type.
; HAS: OpTypeStruct %float %_arr_
; LACKS: OpUDiv|OpShiftRightLogical
; IN: 6
; OUT: 7 0x40200000
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@table = internal addrspace(10) constant { float, [4 x [2 x i32]] }
    { float 2.5, [4 x [2 x i32]] [[2 x i32] [i32 2, i32 3], [2 x i32] [i32 4, i32 5], [2 x i32] [i32 6, i32 7], [2 x i32] [i32 8, i32 9]] }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %masked = and i32 %i, 3
  %bytes = shl nuw nsw i32 %masked, 3
  %second = or disjoint i32 %bytes, 4
  %array = getelementptr i8, ptr addrspace(10) @table, i32 4
  %at = getelementptr i8, ptr addrspace(10) %array, i32 %second
  %x = load i32, ptr addrspace(10) %at
  %y = load i32, ptr addrspace(10) @table
  store i32 %x, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out.1
  ret void
}
