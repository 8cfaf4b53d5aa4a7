; minnum and maxnum put -0 below +0.
; IN: 0 0x80000000 0x80000000 0
; OUT: 0x80000000 0x80000000 0 0 0x80000000
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %a = load <2 x float>, ptr addrspace(1) %in, align 4
  %second = getelementptr i32, ptr addrspace(1) %in, i64 2
  %b = load <2 x float>, ptr addrspace(1) %second, align 4
  %least = call <2 x float> @llvm.minnum(<2 x float> %a, <2 x float> %b)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x float> %least, ptr addrspace(1) %out0, align 4
  %greatest = call <2 x float> @llvm.maxnum(<2 x float> %a, <2 x float> %b)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <2 x float> %greatest, ptr addrspace(1) %out2, align 4
  %reduced = call float @llvm.vector.reduce.fmin(<2 x float> %a)
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store float %reduced, ptr addrspace(1) %out4, align 4
  ret void
}
