; The vector intrinsics that only move lanes.
; IN: 1 2 3 4
; OUT: 4 3 2 1  4 4 3 2  1 2 4 3  1 4 2 3 3 2 4 1  2 4  0 1 2 3  1 4 2 3
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load <4 x i32>, ptr addrspace(1) %in, align 4
  %reversed = call <4 x i32> @llvm.vector.reverse(<4 x i32> %v)
  %spliced = call <4 x i32> @llvm.vector.splice.right(<4 x i32> %v, <4 x i32> %reversed, i32 1)
  %part = call <2 x i32> @llvm.vector.extract(<4 x i32> %reversed, i64 0)
  %inserted = call <4 x i32> @llvm.vector.insert(<4 x i32> %v, <2 x i32> %part, i64 2)
  %woven = call <8 x i32> @llvm.vector.interleave2(<4 x i32> %v, <4 x i32> %reversed)
  %halves = call { <2 x i32>, <2 x i32> } @llvm.vector.deinterleave2(<4 x i32> %v)
  %odd = extractvalue { <2 x i32>, <2 x i32> } %halves, 1
  %steps = call <4 x i32> @llvm.stepvector()
  %turned = call <4 x i32> @llvm.matrix.transpose(<4 x i32> %inserted, i32 2, i32 2)
  store <4 x i32> %reversed, ptr addrspace(1) %out, align 4
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <4 x i32> %spliced, ptr addrspace(1) %out4, align 4
  %out8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <4 x i32> %inserted, ptr addrspace(1) %out8, align 4
  %out12 = getelementptr i32, ptr addrspace(1) %out, i64 12
  store <8 x i32> %woven, ptr addrspace(1) %out12, align 4
  %out20 = getelementptr i32, ptr addrspace(1) %out, i64 20
  store <2 x i32> %odd, ptr addrspace(1) %out20, align 4
  %out22 = getelementptr i32, ptr addrspace(1) %out, i64 22
  store <4 x i32> %steps, ptr addrspace(1) %out22, align 4
  %out26 = getelementptr i32, ptr addrspace(1) %out, i64 26
  store <4 x i32> %turned, ptr addrspace(1) %out26, align 4
  ret void
}
