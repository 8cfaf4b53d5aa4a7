; OpenCL's functions that are exact become intrinsics, which a shader has too.
; LACKS: OpenCL.std
; IN: 0x80000f01
; OUT: 6 0x0000f018 0 0x80000f01 0xffffffff 0x40000f01 0x40200000
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %count = call i32 @_Z8popcountj(i32 %x)
  %turned = call i32 @_Z6rotatejj(i32 %x, i32 4)
  %zeros = call i32 @_Z3clzj(i32 %x)
  %most = call i32 @_Z3maxjj(i32 %x, i32 7)
  %sum = call i32 @_Z7add_satjj(i32 %x, i32 %x)
  %high = call i32 @_Z6mul_hijj(i32 %x, i32 %x)
  %size = call float @_Z3absf(float -2.5)
  %bits = bitcast float %size to i32
  %out.0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %count, ptr addrspace(11) %out.0
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %turned, ptr addrspace(11) %out.1
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %zeros, ptr addrspace(11) %out.2
  %out.3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %most, ptr addrspace(11) %out.3
  %out.4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %sum, ptr addrspace(11) %out.4
  %out.5 = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %high, ptr addrspace(11) %out.5
  %out.6 = getelementptr i32, ptr addrspace(11) %out, i32 6
  store i32 %bits, ptr addrspace(11) %out.6
  ret void
}

declare i32 @_Z8popcountj(i32)
declare i32 @_Z6rotatejj(i32, i32)
declare i32 @_Z3clzj(i32)
declare i32 @_Z3maxjj(i32, i32)
declare i32 @_Z7add_satjj(i32, i32)
declare i32 @_Z6mul_hijj(i32, i32)
declare float @_Z3absf(float)
