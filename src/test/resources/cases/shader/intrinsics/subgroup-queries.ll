; One invocation is the first lane of the only subgroup of the first workgroup.
; TEXT-ONLY: LLVM 22 does not have all of these intrinsics
; OUT: 0 1 0 0 0 0
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %group = call i32 @llvm.spv.group.id(i32 0)
  %count = call i32 @llvm.spv.num.subgroups()
  %subgroup = call i32 @llvm.spv.subgroup.id()
  %lane = call i32 @llvm.spv.subgroup.local.invocation.id()
  %index = call i32 @__hlsl_wave_get_lane_index()
  %size = call i32 @llvm.spv.subgroup.size()
  %most = call i32 @llvm.spv.subgroup.max.size()
  %spare = sub i32 %most, %size
  %out.0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %group, ptr addrspace(11) %out.0
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %count, ptr addrspace(11) %out.1
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %subgroup, ptr addrspace(11) %out.2
  %out.3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %lane, ptr addrspace(11) %out.3
  %out.4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %index, ptr addrspace(11) %out.4
  %out.5 = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %spare, ptr addrspace(11) %out.5
  ret void
}

declare i32 @__hlsl_wave_get_lane_index()
