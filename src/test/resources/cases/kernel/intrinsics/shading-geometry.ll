; Geometric functions, on vectors of three lanes.
; IN: 0x40400000 0xc0800000 0x00000000
; IN: 0x00000000 0x3f800000 0x00000000
; OUT: 0xc0800000
; OUT: 0x40a00000
; OUT: 0x40a00000
; OUT: 0x40400000 0xc0800000 0x00000000
; OUT: 0x40400000 0x40800000 0x00000000
; OUT: 0x40400000 0xc0800000 0x00000000
; OUT: 0x3f800000 0x3f800000 0x40800000
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load <3 x float>, ptr addrspace(1) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i32 3
  %b = load <3 x float>, ptr addrspace(1) %b.at, align 4
  %dot = call float @llvm.spv.fdot(<3 x float> %a, <3 x float> %b)
  %length = call float @llvm.spv.length(<3 x float> %a)
  %distance = call float @llvm.spv.distance(<3 x float> %a, <3 x float> zeroinitializer)
  %facing = call <3 x float> @llvm.spv.faceforward(<3 x float> %a, <3 x float> %b, <3 x float> %a)
  %reflected = call <3 x float> @llvm.spv.reflect(<3 x float> %a, <3 x float> %b)
  %refracted = call <3 x float> @llvm.spv.refract(<3 x float> %a, <3 x float> %b, float 1.0)
  %cross = call <3 x float> @llvm.spv.cross(<3 x float> %a, <3 x float> %b)
  %crossed = fadd <3 x float> %cross, splat (float 1.0)
  store float %dot, ptr addrspace(1) %out, align 4
  %length.at = getelementptr i32, ptr addrspace(1) %out, i32 1
  store float %length, ptr addrspace(1) %length.at, align 4
  %distance.at = getelementptr i32, ptr addrspace(1) %out, i32 2
  store float %distance, ptr addrspace(1) %distance.at, align 4
  %facing.at = getelementptr i32, ptr addrspace(1) %out, i32 3
  store <3 x float> %facing, ptr addrspace(1) %facing.at, align 4
  %reflected.at = getelementptr i32, ptr addrspace(1) %out, i32 6
  store <3 x float> %reflected, ptr addrspace(1) %reflected.at, align 4
  %refracted.at = getelementptr i32, ptr addrspace(1) %out, i32 9
  store <3 x float> %refracted, ptr addrspace(1) %refracted.at, align 4
  %crossed.at = getelementptr i32, ptr addrspace(1) %out, i32 12
  store <3 x float> %crossed, ptr addrspace(1) %crossed.at, align 4
  ret void
}
