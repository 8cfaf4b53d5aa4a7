; The vector intrinsics that make or follow a mask. A lane mask does not wrap round.
; IN: 0 7 0 9
; OUT: 7 9 5 5  9  1  1 0 0 0
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load <4 x i32>, ptr addrspace(1) %in, align 4
  %set = icmp ne <4 x i32> %v, zeroinitializer
  %packed = call <4 x i32> @llvm.experimental.vector.compress(<4 x i32> %v, <4 x i1> %set, <4 x i32> splat (i32 5))
  %last = call i32 @llvm.experimental.vector.extract.last.active(<4 x i32> %v, <4 x i1> %set, i32 5)
  %first = call i32 @llvm.experimental.cttz.elts(<4 x i1> %set, i1 false)
  %base = sub i32 -1, %first
  %active = call <4 x i1> @llvm.get.active.lane.mask(i32 %base, i32 -1)
  %words = zext <4 x i1> %active to <4 x i32>
  store <4 x i32> %packed, ptr addrspace(1) %out, align 4
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %last, ptr addrspace(1) %out4, align 4
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %first, ptr addrspace(1) %out5, align 4
  %out6 = getelementptr i32, ptr addrspace(1) %out, i64 6
  store <4 x i32> %words, ptr addrspace(1) %out6, align 4
  ret void
}
