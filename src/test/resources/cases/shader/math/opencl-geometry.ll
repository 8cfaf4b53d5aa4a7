; OpenCL's geometric functions neither overflow nor underflow on the way, and keep a vector of zeros.
; IN: 0x71800000 0xd800000 0x0
; OUT: 0x71a00000 0xd800000 0x0 0x3f800000 0x0 0x71800000 0x0 0xbf800000 0x0 0x0
; OUT: 0x0 0x0 0x41400000 0xc0c00000 0xc0400000 0x0
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

declare float @_Z6lengthDv2_f(<2 x float>)
declare float @_Z8distanceDv3_fS_(<3 x float>, <3 x float>)
declare <3 x float> @_Z9normalizeDv3_f(<3 x float>)
declare float @_Z6lengthf(float)
declare <2 x float> @_Z9normalizeDv2_f(<2 x float>)
declare <2 x float> @_Z14fast_normalizeDv2_f(<2 x float>)
declare <4 x float> @_Z5crossDv4_fS_(<4 x float>, <4 x float>)

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %big.at = getelementptr float, ptr addrspace(11) %in, i32 0
  %big = load float, ptr addrspace(11) %big.at
  %small.at = getelementptr float, ptr addrspace(11) %in, i32 1
  %small = load float, ptr addrspace(11) %small.at
  %zero.at = getelementptr float, ptr addrspace(11) %in, i32 2
  %zero = load float, ptr addrspace(11) %zero.at
  %large = insertelement <2 x float> <float 0.0, float 0x4628000000000000>, float %big, i32 0
  %length = call float @_Z6lengthDv2_f(<2 x float> %large)
  %length.to = getelementptr i32, ptr addrspace(11) %out, i32 0
  store float %length, ptr addrspace(11) %length.to, align 4
  %little = insertelement <3 x float> zeroinitializer, float %small, i32 1
  %distance = call float @_Z8distanceDv3_fS_(<3 x float> %little, <3 x float> zeroinitializer)
  %distance.to = getelementptr i32, ptr addrspace(11) %out, i32 1
  store float %distance, ptr addrspace(11) %distance.to, align 4
  %unit = call <3 x float> @_Z9normalizeDv3_f(<3 x float> %little)
  %unit.to = getelementptr i32, ptr addrspace(11) %out, i32 2
  store <3 x float> %unit, ptr addrspace(11) %unit.to, align 4
  %scalar = call float @_Z6lengthf(float %big)
  %scalar.to = getelementptr i32, ptr addrspace(11) %out, i32 5
  store float %scalar, ptr addrspace(11) %scalar.to, align 4
  %endless = insertelement <2 x float> <float 0.0, float 0xFFF0000000000000>, float %big, i32 0
  %axis = call <2 x float> @_Z9normalizeDv2_f(<2 x float> %endless)
  %axis.to = getelementptr i32, ptr addrspace(11) %out, i32 6
  store <2 x float> %axis, ptr addrspace(11) %axis.to, align 4
  %zeros = insertelement <2 x float> zeroinitializer, float %zero, i32 0
  %none = call <2 x float> @_Z9normalizeDv2_f(<2 x float> %zeros)
  %none.to = getelementptr i32, ptr addrspace(11) %out, i32 8
  store <2 x float> %none, ptr addrspace(11) %none.to, align 4
  %fast.none = call <2 x float> @_Z14fast_normalizeDv2_f(<2 x float> %zeros)
  %fast.none.to = getelementptr i32, ptr addrspace(11) %out, i32 10
  store <2 x float> %fast.none, ptr addrspace(11) %fast.none.to, align 4
  %a = insertelement <4 x float> <float 1.0, float 2.0, float 0.0, float 9.0>, float %zero, i32 2
  %cross = call <4 x float> @_Z5crossDv4_fS_(<4 x float> %a, <4 x float> <float 4.0, float 5.0, float 6.0, float 7.0>)
  %cross.to = getelementptr i32, ptr addrspace(11) %out, i32 12
  store <4 x float> %cross, ptr addrspace(11) %cross.to, align 4
  ret void
}
