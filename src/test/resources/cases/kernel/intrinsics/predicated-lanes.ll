; Predicated accesses and permutations end at the length.
; IN: 3 10 20 30 40 50 60
; OUT: 30 20 10 0xdeadbeef 20 30 3 0xdeadbeef 3 0xdeadbeef 20 0xdeadbeef 40 2 1 10
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %from = getelementptr i32, ptr addrspace(1) %in, i64 1
  %v = call <4 x i32> @llvm.vp.load.v4i32.p1(ptr addrspace(1) align 4 %from, <4 x i1> splat (i1 true), i32 %x0)
  %reversed = call <4 x i32> @llvm.experimental.vp.reverse.v4i32(<4 x i32> %v, <4 x i1> splat (i1 true), i32 %x0)
  call void @llvm.vp.store.v4i32.p1(<4 x i32> %reversed, ptr addrspace(1) align 4 %out, <4 x i1> splat (i1 true), i32 %x0)
  %even = call <4 x i32> @llvm.experimental.vp.strided.load.v4i32.p1.i32(ptr addrspace(1) align 4 %in, i32 8, <4 x i1> splat (i1 true), i32 %x0)
  %spliced = call <4 x i32> @llvm.experimental.vp.splice.v4i32(<4 x i32> %v, <4 x i32> %even, i32 -2, <4 x i1> splat (i1 true), i32 %x0, i32 %x0)
  %places = getelementptr i32, ptr addrspace(1) %out, <4 x i64> <i64 4, i64 5, i64 6, i64 7>
  call void @llvm.vp.scatter.v4i32.v4p1(<4 x i32> %spliced, <4 x ptr addrspace(1)> align 4 %places, <4 x i1> splat (i1 true), i32 %x0)
  %spread = getelementptr i32, ptr addrspace(1) %out, i64 8
  call void @llvm.experimental.vp.strided.store.v4i32.p1.i64(<4 x i32> %even, ptr addrspace(1) align 4 %spread, i64 8, <4 x i1> splat (i1 true), i32 %x0)
  %zeros = call i32 @llvm.vp.cttz.elts.i32.v4i32(<4 x i32> <i32 0, i32 0, i32 0, i32 1>, i1 false, <4 x i1> splat (i1 true), i32 2)
  %first = call { <4 x i32>, i32 } @llvm.vp.load.ff.v4i32.p1(ptr addrspace(1) align 4 %from, <4 x i1> splat (i1 true), i32 %x0)
  %count = extractvalue { <4 x i32>, i32 } %first, 1
  %read = extractvalue { <4 x i32>, i32 } %first, 0
  %front = shufflevector <4 x i32> %read, <4 x i32> poison, <3 x i32> zeroinitializer
  %two = insertelement <3 x i32> %front, i32 %zeros, i32 0
  %three = insertelement <3 x i32> %two, i32 %count, i32 1
  %last = getelementptr i32, ptr addrspace(1) %out, i64 13
  store <3 x i32> %three, ptr addrspace(1) %last, align 4
  ret void
}
