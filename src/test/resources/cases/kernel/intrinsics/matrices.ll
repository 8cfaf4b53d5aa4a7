; A 2x3 matrix with a stride of three, times a 3x1 one.
; TEXT-ONLY: LLVM 22 has matrix accesses only in address space 0
; IN: 1 2 99 3 4 99 5 6
; OUT: 531 642
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %left = call <6 x i32> @llvm.matrix.column.major.load(ptr addrspace(1) align 4 %in, i64 3, i1 false, i32 2, i32 3)
  %product = call <2 x i32> @llvm.matrix.multiply(<6 x i32> %left, <3 x i32> <i32 1, i32 10, i32 100>, i32 2, i32 3, i32 1)
  call void @llvm.matrix.column.major.store(<2 x i32> %product, ptr addrspace(1) align 4 %out, i64 2, i1 false, i32 2, i32 1)
  ret void
}
