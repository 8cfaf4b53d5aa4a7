; Geometric functions, on vectors of six lanes.
; IN: 0x40400000 0xc0800000 0x00000000 0x00000000 0x00000000 0x00000000
; IN: 0x00000000 0x3f800000 0x00000000 0x00000000 0x00000000 0x00000000
; OUT: 0xc0800000
; OUT: 0x40a00000
; OUT: 0x40a00000
; OUT: 0x40400000 0xc0800000 0x00000000 0x00000000 0x00000000 0x00000000
; OUT: 0x40400000 0x40800000 0x00000000 0x00000000 0x00000000 0x00000000
; OUT: 0x40400000 0xc0800000 0x00000000 0x00000000 0x00000000 0x00000000
; OUT: 0x00000000 0x3f800000 0x00000000 0x00000000 0x00000000 0x00000000
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %a = load <6 x float>, ptr addrspace(11) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(11) %in, i32 6
  %b = load <6 x float>, ptr addrspace(11) %b.at, align 4
  %dot = call float @llvm.spv.fdot(<6 x float> %a, <6 x float> %b)
  %length = call float @llvm.spv.length(<6 x float> %a)
  %distance = call float @llvm.spv.distance(<6 x float> %a, <6 x float> zeroinitializer)
  %facing = call <6 x float> @llvm.spv.faceforward(<6 x float> %a, <6 x float> %b, <6 x float> %a)
  %reflected = call <6 x float> @llvm.spv.reflect(<6 x float> %a, <6 x float> %b)
  %refracted = call <6 x float> @llvm.spv.refract(<6 x float> %a, <6 x float> %b, float 1.0)
  %unit = call <6 x float> @llvm.spv.normalize(<6 x float> %b)
  store float %dot, ptr addrspace(11) %out, align 4
  %length.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store float %length, ptr addrspace(11) %length.at, align 4
  %distance.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store float %distance, ptr addrspace(11) %distance.at, align 4
  %facing.at = getelementptr i32, ptr addrspace(11) %out, i32 3
  store <6 x float> %facing, ptr addrspace(11) %facing.at, align 4
  %reflected.at = getelementptr i32, ptr addrspace(11) %out, i32 9
  store <6 x float> %reflected, ptr addrspace(11) %reflected.at, align 4
  %refracted.at = getelementptr i32, ptr addrspace(11) %out, i32 15
  store <6 x float> %refracted, ptr addrspace(11) %refracted.at, align 4
  %unit.at = getelementptr i32, ptr addrspace(11) %out, i32 21
  store <6 x float> %unit, ptr addrspace(11) %unit.at, align 4
  ret void
}
