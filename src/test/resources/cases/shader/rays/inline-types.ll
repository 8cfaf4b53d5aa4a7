; These are the types that clang gives HLSL's vk::SpirvOpaqueType. Its driver permits all extensions.
; FLAGS: --spirv-ext=all
; HAS: OpCapability RayQueryKHR
; LACKS: RayTracing
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Query = type target("spirv.Type", 4472, 0, 0)
%Scene = type target("spirv.Type", 5341, 0, 0)

declare void @__spirv_RayQueryInitializeKHR(ptr, %Scene, i32, i32, <3 x float>, float, <3 x float>, float)
declare i1 @__spirv_RayQueryProceedKHR(ptr)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %which = load i32, ptr addrspace(11) %in
  %index = call i32 @llvm.spv.resource.nonuniformindex(i32 %which)
  %queries = alloca [2 x %Query]
  %query = getelementptr i8, ptr %queries, i32 4
  %scene = call %Scene @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 4, i32 %index, ptr null)
  call void @__spirv_RayQueryInitializeKHR(ptr %query, %Scene %scene, i32 0, i32 255, <3 x float> zeroinitializer, float 0.0, <3 x float> splat (float 1.0), float 9.0)
  %more = call i1 @__spirv_RayQueryProceedKHR(ptr %query)
  ret void
}
