; Four invocations have the numbers -1 to 2 (or 2 to 5), and the bools false, true, false, true. As a signed number,
; true is -1. All store the answers of the last.
; TEXT-ONLY: LLVM 22 does not have all of these intrinsics
; FLAGS: --relax-floats=all
; OUT: 2 0 -1 -1 2 120 9 24 0 0 0 0 1 1 1 0 0 0 1 10
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %int = sub i32 %id, 1
  %real = sitofp i32 %int to float
  %odd = trunc i32 %id to i1
  %two = fadd float %real, 3.0
  %reduce_max.i32 = call i32 @llvm.spv.wave.reduce.max(i32 %int)
  %reduce_umin.i32 = call i32 @llvm.spv.wave.reduce.umin(i32 %int)
  %reduce_min.float = call float @llvm.spv.wave.reduce.min(float %real)
  %reduce_min.float.word = fptosi float %reduce_min.float to i32
  %reduce_umin.float = call float @llvm.spv.wave.reduce.umin(float %real)
  %reduce_umin.float.word = fptosi float %reduce_umin.float to i32
  %reduce_umax.float = call float @llvm.spv.wave.reduce.umax(float %real)
  %reduce_umax.float.word = fptosi float %reduce_umax.float to i32
  %product.float = call float @llvm.spv.wave.product(float %two)
  %product.float.word = fptosi float %product.float to i32
  %prefix_sum.float = call float @llvm.spv.wave.prefix.sum(float %two)
  %prefix_sum.float.last = call float @llvm.spv.wave.readlane(float %prefix_sum.float, i32 3)
  %prefix_sum.float.last.word = fptosi float %prefix_sum.float.last to i32
  %prefix_product.float = call float @llvm.spv.wave.prefix.product(float %two)
  %prefix_product.float.last = call float @llvm.spv.wave.readlane(float %prefix_product.float, i32 3)
  %prefix_product.float.last.word = fptosi float %prefix_product.float.last to i32
  %reduce_and.i1 = call i1 @llvm.spv.wave.reduce.and(i1 %odd)
  %reduce_and.i1.word = zext i1 %reduce_and.i1 to i32
  %reduce_max.i1 = call i1 @llvm.spv.wave.reduce.max(i1 %odd)
  %reduce_max.i1.word = zext i1 %reduce_max.i1 to i32
  %reduce_umin.i1 = call i1 @llvm.spv.wave.reduce.umin(i1 %odd)
  %reduce_umin.i1.word = zext i1 %reduce_umin.i1 to i32
  %product.i1 = call i1 @llvm.spv.wave.product(i1 %odd)
  %product.i1.word = zext i1 %product.i1 to i32
  %reduce_or.i1 = call i1 @llvm.spv.wave.reduce.or(i1 %odd)
  %reduce_or.i1.word = zext i1 %reduce_or.i1 to i32
  %reduce_min.i1 = call i1 @llvm.spv.wave.reduce.min(i1 %odd)
  %reduce_min.i1.word = zext i1 %reduce_min.i1 to i32
  %reduce_umax.i1 = call i1 @llvm.spv.wave.reduce.umax(i1 %odd)
  %reduce_umax.i1.word = zext i1 %reduce_umax.i1 to i32
  %reduce_xor.i1 = call i1 @llvm.spv.wave.reduce.xor(i1 %odd)
  %reduce_xor.i1.word = zext i1 %reduce_xor.i1 to i32
  %reduce_sum.i1 = call i1 @llvm.spv.wave.reduce.sum(i1 %odd)
  %reduce_sum.i1.word = zext i1 %reduce_sum.i1 to i32
  %prefix_product.i1 = call i1 @llvm.spv.wave.prefix.product(i1 %odd)
  %prefix_product.i1.last = call i1 @llvm.spv.wave.readlane(i1 %prefix_product.i1, i32 3)
  %prefix_product.i1.last.word = zext i1 %prefix_product.i1.last to i32
  %prefix_sum.i1 = call i1 @llvm.spv.wave.prefix.sum(i1 %odd)
  %prefix_sum.i1.last = call i1 @llvm.spv.wave.readlane(i1 %prefix_sum.i1, i32 3)
  %prefix_sum.i1.last.word = zext i1 %prefix_sum.i1.last to i32
  %votes = call <4 x i32> @llvm.spv.subgroup.ballot(i1 %odd)
  %ballot = extractelement <4 x i32> %votes, i32 0
  %out.0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %reduce_max.i32, ptr addrspace(11) %out.0
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %reduce_umin.i32, ptr addrspace(11) %out.1
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %reduce_min.float.word, ptr addrspace(11) %out.2
  %out.3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %reduce_umin.float.word, ptr addrspace(11) %out.3
  %out.4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %reduce_umax.float.word, ptr addrspace(11) %out.4
  %out.5 = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %product.float.word, ptr addrspace(11) %out.5
  %out.6 = getelementptr i32, ptr addrspace(11) %out, i32 6
  store i32 %prefix_sum.float.last.word, ptr addrspace(11) %out.6
  %out.7 = getelementptr i32, ptr addrspace(11) %out, i32 7
  store i32 %prefix_product.float.last.word, ptr addrspace(11) %out.7
  %out.8 = getelementptr i32, ptr addrspace(11) %out, i32 8
  store i32 %reduce_and.i1.word, ptr addrspace(11) %out.8
  %out.9 = getelementptr i32, ptr addrspace(11) %out, i32 9
  store i32 %reduce_max.i1.word, ptr addrspace(11) %out.9
  %out.10 = getelementptr i32, ptr addrspace(11) %out, i32 10
  store i32 %reduce_umin.i1.word, ptr addrspace(11) %out.10
  %out.11 = getelementptr i32, ptr addrspace(11) %out, i32 11
  store i32 %product.i1.word, ptr addrspace(11) %out.11
  %out.12 = getelementptr i32, ptr addrspace(11) %out, i32 12
  store i32 %reduce_or.i1.word, ptr addrspace(11) %out.12
  %out.13 = getelementptr i32, ptr addrspace(11) %out, i32 13
  store i32 %reduce_min.i1.word, ptr addrspace(11) %out.13
  %out.14 = getelementptr i32, ptr addrspace(11) %out, i32 14
  store i32 %reduce_umax.i1.word, ptr addrspace(11) %out.14
  %out.15 = getelementptr i32, ptr addrspace(11) %out, i32 15
  store i32 %reduce_xor.i1.word, ptr addrspace(11) %out.15
  %out.16 = getelementptr i32, ptr addrspace(11) %out, i32 16
  store i32 %reduce_sum.i1.word, ptr addrspace(11) %out.16
  %out.17 = getelementptr i32, ptr addrspace(11) %out, i32 17
  store i32 %prefix_product.i1.last.word, ptr addrspace(11) %out.17
  %out.18 = getelementptr i32, ptr addrspace(11) %out, i32 18
  store i32 %prefix_sum.i1.last.word, ptr addrspace(11) %out.18
  %out.19 = getelementptr i32, ptr addrspace(11) %out, i32 19
  store i32 %ballot, ptr addrspace(11) %out.19
  ret void
}
