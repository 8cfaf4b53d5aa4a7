; An intrinsic on a vector of illegal length is called on each piece, with its scalar operands repeated.
; IN: 1 2 4 8 0 64 0x80000000
; OUT: 31 30 29 28 32 25 0 1
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %words = load <7 x i32>, ptr addrspace(1) %in, align 4
  %zeros = call <7 x i32> @llvm.ctlz.v7i32(<7 x i32> %words, i1 false)
  store <7 x i32> %zeros, ptr addrspace(1) %out, align 4
  %first = load <1 x i32>, ptr addrspace(1) %in
  %least = call <1 x i32> @llvm.umin.v1i32(<1 x i32> %first, <1 x i32> <i32 5>)
  %last = getelementptr i32, ptr addrspace(1) %out, i64 7
  store <1 x i32> %least, ptr addrspace(1) %last
  ret void
}
