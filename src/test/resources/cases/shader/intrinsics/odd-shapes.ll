; Waves and functions on vectors of one and six lanes, and on narrow integers, with a token.
; IN: 0x3f800000 0xc0000000 0x40400000 0xc0800000 0x40a00000 0x00000000
; IN: 0xc0200000
; IN: 384
; OUT: 1 -1 1 -1 1 0
; OUT: 0x3f000000
; OUT: 0x40200000
; OUT: 0x40c80000
; OUT: -1
; OUT: 6
; OUT: 7
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" convergent {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %long = load <6 x float>, ptr addrspace(11) %in, align 4
  %one.at = getelementptr i32, ptr addrspace(11) %in, i32 6
  %one = load <1 x float>, ptr addrspace(11) %one.at, align 4
  %word.at = getelementptr i32, ptr addrspace(11) %in, i32 7
  %word = load i32, ptr addrspace(11) %word.at, align 4
  %token = call token @llvm.experimental.convergence.entry()
  %sum = call <6 x float> @llvm.spv.wave.reduce.sum(<6 x float> %long) [ "convergencectrl"(token %token) ]
  %signs = call <6 x i32> @llvm.spv.sign(<6 x float> %sum)
  %frac = call <1 x float> @llvm.spv.frac(<1 x float> %one)
  %length = call float @llvm.spv.length(<1 x float> %one)
  %square = call float @llvm.spv.fdot(<1 x float> %one, <1 x float> %one)
  %byte = trunc i32 %word to i8
  %sign = call i32 @llvm.spv.sign(i8 %byte)
  %odd = trunc i32 %word to i9
  %high = call i32 @llvm.spv.firstbitshigh(i9 %odd)
  %low = call i32 @llvm.spv.firstbitlow(i9 %odd)
  store <6 x i32> %signs, ptr addrspace(11) %out, align 4
  %frac.at = getelementptr i32, ptr addrspace(11) %out, i32 6
  store <1 x float> %frac, ptr addrspace(11) %frac.at, align 4
  %length.at = getelementptr i32, ptr addrspace(11) %out, i32 7
  store float %length, ptr addrspace(11) %length.at, align 4
  %square.at = getelementptr i32, ptr addrspace(11) %out, i32 8
  store float %square, ptr addrspace(11) %square.at, align 4
  %sign.at = getelementptr i32, ptr addrspace(11) %out, i32 9
  store i32 %sign, ptr addrspace(11) %sign.at, align 4
  %high.at = getelementptr i32, ptr addrspace(11) %out, i32 10
  store i32 %high, ptr addrspace(11) %high.at, align 4
  %low.at = getelementptr i32, ptr addrspace(11) %out, i32 11
  store i32 %low, ptr addrspace(11) %low.at, align 4
  ret void
}
