; Lanes that name one bucket all count.
; IN: 0 1 0 2
; OUT: 0xdeadbef5 0xdeadbef2 5
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %indices = load <4 x i32>, ptr addrspace(1) %in, align 4
  %buckets = getelementptr i32, ptr addrspace(1) %out, <4 x i32> %indices
  call void @llvm.experimental.vector.histogram.add(<4 x ptr addrspace(1)> %buckets, i32 3, <4 x i1> <i1 true, i1 true, i1 true, i1 false>)
  call void @llvm.experimental.vector.histogram.umin(<4 x ptr addrspace(1)> %buckets, i32 5, <4 x i1> <i1 false, i1 false, i1 false, i1 true>)
  ret void
}
