; Four invocations, with the values 2 to 5, all store the answers of the last.
; TEXT-ONLY: LLVM 22 does not have these intrinsics yet
; OUT: 120
; OUT: 7
; OUT: 0
; OUT: 0
; OUT: 9
; OUT: 24
; OUT: 1
; OUT: 4
; OUT: 3
; OUT: 2
; OUT: 1 0
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %id = call i32 @llvm.spv.thread.id(i32 0)
  %value = add i32 %id, 2
  %odd = trunc i32 %id to i1
  %product = call i32 @llvm.spv.wave.product(i32 %value)
  %or = call i32 @llvm.spv.wave.reduce.or(i32 %value)
  %and = call i32 @llvm.spv.wave.reduce.and(i32 %value)
  %xor = call i32 @llvm.spv.wave.reduce.xor(i32 %value)
  %sums.own = call i32 @llvm.spv.wave.prefix.sum(i32 %value)
  %sums = call i32 @llvm.spv.wave.readlane(i32 %sums.own, i32 3)
  %products.own = call i32 @llvm.spv.wave.prefix.product(i32 %value)
  %products = call i32 @llvm.spv.wave.readlane(i32 %products.own, i32 3)
  %odds.own = call i32 @llvm.spv.subgroup.prefix.bit.count(i1 %odd)
  %odds = call i32 @llvm.spv.wave.readlane(i32 %odds.own, i32 3)
  %x.own = call i32 @llvm.spv.quad.read.across.x(i32 %value)
  %x = call i32 @llvm.spv.wave.readlane(i32 %x.own, i32 3)
  %y.own = call i32 @llvm.spv.quad.read.across.y(i32 %value)
  %y = call i32 @llvm.spv.wave.readlane(i32 %y.own, i32 3)
  %diagonal.own = call i32 @llvm.spv.quad.read.across.diagonal(i32 %value)
  %diagonal = call i32 @llvm.spv.wave.readlane(i32 %diagonal.own, i32 3)
  %pair = insertelement <2 x i32> zeroinitializer, i32 %value, i32 1
  %same = call <2 x i1> @llvm.spv.wave.all.equal(<2 x i32> %pair)
  %equal = zext <2 x i1> %same to <2 x i32>
  store i32 %product, ptr addrspace(11) %out, align 4
  %or.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %or, ptr addrspace(11) %or.at, align 4
  %and.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %and, ptr addrspace(11) %and.at, align 4
  %xor.at = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %xor, ptr addrspace(11) %xor.at, align 4
  %sums.at = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %sums, ptr addrspace(11) %sums.at, align 4
  %products.at = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %products, ptr addrspace(11) %products.at, align 4
  %odds.at = getelementptr i32, ptr addrspace(11) %out, i32 6
  store i32 %odds, ptr addrspace(11) %odds.at, align 4
  %x.at = getelementptr i32, ptr addrspace(11) %out, i32 7
  store i32 %x, ptr addrspace(11) %x.at, align 4
  %y.at = getelementptr i32, ptr addrspace(11) %out, i32 8
  store i32 %y, ptr addrspace(11) %y.at, align 4
  %diagonal.at = getelementptr i32, ptr addrspace(11) %out, i32 9
  store i32 %diagonal, ptr addrspace(11) %diagonal.at, align 4
  %equal.at = getelementptr i32, ptr addrspace(11) %out, i32 10
  store <2 x i32> %equal, ptr addrspace(11) %equal.at, align 4
  ret void
}
