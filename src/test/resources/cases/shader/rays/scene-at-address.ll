; A private query runs on an acceleration structure that is given by its address.
; FLAGS: --spirv-ext=+SPV_KHR_ray_query
; HAS: OpConvertUToAccelerationStructureKHR
; LACKS: Int64|RayTracing
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Query = type target("spirv.RayQueryKHR")
%Scene = type target("spirv.AccelerationStructureKHR")

@query = internal addrspace(10) global %Query zeroinitializer

declare void @__spirv_RayQueryInitializeKHR(ptr addrspace(10), %Scene, i32, i32, <3 x float>, float, <3 x float>, float)
declare i1 @__spirv_RayQueryProceedKHR(ptr addrspace(10))
declare %Scene @__spirv_ConvertUToAccelerationStructureKHR(<2 x i32>)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %address = load <2 x i32>, ptr addrspace(11) %in
  %scene = call %Scene @__spirv_ConvertUToAccelerationStructureKHR(<2 x i32> %address)
  call void @__spirv_RayQueryInitializeKHR(ptr addrspace(10) @query, %Scene %scene, i32 0, i32 255, <3 x float> zeroinitializer, float 0.0, <3 x float> splat (float 1.0), float 9.0)
  %more = call i1 @__spirv_RayQueryProceedKHR(ptr addrspace(10) @query)
  ret void
}
