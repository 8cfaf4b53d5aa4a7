; Two invocations each send a ray along z, with a query of their own in an array, and write what it hit.
target triple = "spirv-unknown-vulkan1.3-compute"

%Query = type target("spirv.RayQueryKHR")
%Scene = type target("spirv.AccelerationStructureKHR")
%Hit = type { i32, i32, float, float }
%Hits = type target("spirv.VulkanBuffer", [0 x %Hit], 12, 1)

declare void @__spirv_RayQueryInitializeKHR(ptr, %Scene, i32, i32, <3 x float>, float, <3 x float>, float)
declare i1 @__spirv_RayQueryProceedKHR(ptr)
declare i32 @__spirv_RayQueryGetIntersectionTypeKHR(ptr, i32)
declare i32 @__spirv_RayQueryGetIntersectionInstanceCustomIndexKHR(ptr, i32)
declare float @__spirv_RayQueryGetIntersectionTKHR(ptr, i32)
declare [4 x <3 x float>] @__spirv_RayQueryGetIntersectionObjectToWorldKHR(ptr, i32)

define internal void @trace(ptr %query, %Scene %scene, float %x) {
  %origin = insertelement <3 x float> zeroinitializer, float %x, i32 0
  call void @__spirv_RayQueryInitializeKHR(ptr %query, %Scene %scene, i32 0, i32 255, <3 x float> %origin, float 0.0, <3 x float> <float 0.0, float 0.0, float 1.0>, float 100.0)
  br label %loop
loop:
  %more = call i1 @__spirv_RayQueryProceedKHR(ptr %query)
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
  %queries = alloca { i32, [2 x %Query] }
  %self = call i32 @llvm.spv.thread.id(i32 0)
  %query = getelementptr { i32, [2 x %Query] }, ptr %queries, i32 0, i32 1, i32 %self
  %scene = call %Scene @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %far = mul i32 %self, 10
  %x = uitofp i32 %far to float
  call void @trace(ptr %query, %Scene %scene, float %x)
  %kind = call i32 @__spirv_RayQueryGetIntersectionTypeKHR(ptr %query, i32 1)
  %hits = icmp ne i32 %kind, 0
  br i1 %hits, label %report, label %done
report:
  %index = call i32 @__spirv_RayQueryGetIntersectionInstanceCustomIndexKHR(ptr %query, i32 1)
  %distance = call float @__spirv_RayQueryGetIntersectionTKHR(ptr %query, i32 1)
  %transform = call [4 x <3 x float>] @__spirv_RayQueryGetIntersectionObjectToWorldKHR(ptr %query, i32 1)
  %translation = extractvalue [4 x <3 x float>] %transform, 3
  %z = extractelement <3 x float> %translation, i32 2
  %hit.0 = insertvalue %Hit poison, i32 %kind, 0
  %hit.1 = insertvalue %Hit %hit.0, i32 %index, 1
  %hit.2 = insertvalue %Hit %hit.1, float %distance, 2
  %hit = insertvalue %Hit %hit.2, float %z, 3
  %buffer = call %Hits @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Hits %buffer, i32 %self)
  store %Hit %hit, ptr addrspace(11) %out
  br label %done
done:
  ret void
}
