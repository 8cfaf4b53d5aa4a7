; Lanes that are no whole bytes are packed bit by bit.
; IN: 0x87654321
; OUT: 0xde5de2e1
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %v = call <8 x i4> @llvm.masked.load.v8i4.p1(ptr addrspace(1) align 1 %in, <8 x i1> <i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>, <8 x i4> <i4 0, i4 0, i4 2, i4 -2, i4 0, i4 5, i4 0, i4 0>)
  call void @llvm.masked.store.v8i4.p1(<8 x i4> %v, ptr addrspace(1) align 1 %out, <8 x i1> <i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 0, i1 0>)
  ret void
}
