; Directed rounding of 1 + 2^-23 and its negative, by a decoration and, for bfloat, by correcting the nearest value.
; IN: 0x3f800001 0xbf800001
; OUT: 0xbc003c01 0xbf813f80 0xbf803f80
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load <2 x float>, ptr addrspace(1) %in, align 4
  %up = call <2 x half> @llvm.fptrunc.round(<2 x float> %v, metadata !"round.upward")
  %down = call <2 x bfloat> @llvm.fptrunc.round(<2 x float> %v, metadata !"round.downward")
  %inward = call <2 x bfloat> @llvm.fptrunc.round(<2 x float> %v, metadata !"round.towardzero")
  %down.bits = bitcast <2 x bfloat> %down to i32
  %inward.bits = bitcast <2 x bfloat> %inward to i32
  store <2 x half> %up, ptr addrspace(1) %out, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %down.bits, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %inward.bits, ptr addrspace(1) %out2, align 4
  ret void
}
