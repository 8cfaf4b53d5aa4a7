; An index may run from one row of an array into another, also backwards, and a shift may drop bits.
; IN: 5 -2 0x40000001
; OUT: 15 10 11
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@table = internal addrspace(10) constant [3 x [2 x i32]]
    [[2 x i32] [i32 10, i32 11], [2 x i32] [i32 12, i32 13], [2 x i32] [i32 14, i32 15]]

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %in.1 = getelementptr i32, ptr addrspace(11) %in, i32 1
  %j = load i32, ptr addrspace(11) %in.1
  %in.2 = getelementptr i32, ptr addrspace(11) %in, i32 2
  %k = load i32, ptr addrspace(11) %in.2
  %forwards = getelementptr inbounds [3 x [2 x i32]], ptr addrspace(10) @table, i32 0, i32 0, i32 %i
  %backwards = getelementptr inbounds [3 x [2 x i32]], ptr addrspace(10) @table, i32 0, i32 1, i32 %j
  %bytes = shl i32 %k, 2
  %wrapped = getelementptr i8, ptr addrspace(10) @table, i32 %bytes
  %x = load i32, ptr addrspace(10) %forwards
  %y = load i32, ptr addrspace(10) %backwards
  %z = load i32, ptr addrspace(10) %wrapped
  store i32 %x, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out.1
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %z, ptr addrspace(11) %out.2
  ret void
}
