; Only canonicalize makes a NaN quiet.
; IN: 0x7fa00001 0x80000000
; OUT: 0x7fe00001 0x80000000 0xffa00001 0
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %v = load <2 x float>, ptr addrspace(1) %in, align 4
  %quiet = call <2 x float> @llvm.canonicalize(<2 x float> %v)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x float> %quiet, ptr addrspace(1) %out0, align 4
  %negated = fneg <2 x float> %v
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <2 x float> %negated, ptr addrspace(1) %out2, align 4
  ret void
}
