; FLAGS: --spirv-ext=+SPV_KHR_ray_query
; REFUSES: expected a pointer to a ray query
target triple = "spirv-unknown-vulkan1.3-compute"

%Query = type target("spirv.RayQueryKHR")
%Scene = type target("spirv.AccelerationStructureKHR")

declare void @__spirv_RayQueryInitializeKHR(ptr, %Scene, i32, i32, <3 x float>, float, <3 x float>, float)
declare i1 @__spirv_RayQueryProceedKHR(ptr)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %a = alloca i64
  %scene = call %Scene @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @__spirv_RayQueryInitializeKHR(ptr %a, %Scene %scene, i32 0, i32 255, <3 x float> zeroinitializer, float 0.0, <3 x float> splat (float 1.0), float 9.0)
  %more = call i1 @__spirv_RayQueryProceedKHR(ptr %a)
  ret void
}
