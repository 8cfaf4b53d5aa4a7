; Four invocations, with the values 2 to 5, all store the same answers.
; OUT: 14
; OUT: -2
; OUT: -1
; OUT: 0x40a00000
; OUT: 4
; OUT: 2
; OUT: 10 0 0 0
; OUT: 1
; OUT: 6
; OUT: 0
; OUT: 1
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

declare i32 @__hlsl_wave_get_lane_index()

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %id = call i32 @llvm.spv.thread.id(i32 0)
  %value = add i32 %id, 2
  %odd = trunc i32 %id to i1
  %negative = sub i32 3, %value
  %real = uitofp i32 %value to float
  %sum = call i32 @llvm.spv.wave.reduce.sum(i32 %value)
  %least = call i32 @llvm.spv.wave.reduce.min(i32 %negative)
  %most = call i32 @llvm.spv.wave.reduce.umax(i32 %negative)
  %top = call float @llvm.spv.wave.reduce.max(float %real)
  %third = call i32 @llvm.spv.wave.readlane(i32 %value, i32 2)
  %count = call i32 @llvm.spv.wave.active.countbits(i1 %odd)
  %ballot = call <4 x i32> @llvm.spv.wave.ballot(i1 %odd)
  %all = call i1 @llvm.spv.wave.all(i1 %odd)
  %any = call i1 @llvm.spv.wave.any(i1 %odd)
  %first = call i1 @llvm.spv.wave.is.first.lane()
  %firsts = call i32 @llvm.spv.wave.active.countbits(i1 %first)
  %lane = call i32 @__hlsl_wave_get_lane_index()
  %lanes = call i32 @llvm.spv.wave.reduce.sum(i32 %lane)
  %all.word = zext i1 %all to i32
  %any.word = zext i1 %any to i32
  store i32 %sum, ptr addrspace(11) %out, align 4
  %least.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %least, ptr addrspace(11) %least.at, align 4
  %most.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %most, ptr addrspace(11) %most.at, align 4
  %top.at = getelementptr i32, ptr addrspace(11) %out, i32 3
  store float %top, ptr addrspace(11) %top.at, align 4
  %third.at = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %third, ptr addrspace(11) %third.at, align 4
  %count.at = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %count, ptr addrspace(11) %count.at, align 4
  %ballot.at = getelementptr i32, ptr addrspace(11) %out, i32 6
  store <4 x i32> %ballot, ptr addrspace(11) %ballot.at, align 4
  %firsts.at = getelementptr i32, ptr addrspace(11) %out, i32 10
  store i32 %firsts, ptr addrspace(11) %firsts.at, align 4
  %lanes.at = getelementptr i32, ptr addrspace(11) %out, i32 11
  store i32 %lanes, ptr addrspace(11) %lanes.at, align 4
  %all.word.at = getelementptr i32, ptr addrspace(11) %out, i32 12
  store i32 %all.word, ptr addrspace(11) %all.word.at, align 4
  %any.word.at = getelementptr i32, ptr addrspace(11) %out, i32 13
  store i32 %any.word, ptr addrspace(11) %any.word.at, align 4
  ret void
}
