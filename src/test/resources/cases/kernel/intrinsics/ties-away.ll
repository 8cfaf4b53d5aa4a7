; Ties that go away from zero: 1 + 2^-11 and its negative, half the least half, and the tie that overflows. Then the
; ties above 1 of bfloat and of float.
; IN: 0x3f801000 0xbf801000 0x33000000 0x477ff000 0x3f808000 0x3f807fff 0x10000000 0x3ff00000
; OUT: 0xbc013c01 0x7c000001 0x3f803f81 0x3f800001
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %four = load <4 x float>, ptr addrspace(1) %in, align 4
  %halves = call <4 x half> @llvm.fptrunc.round(<4 x float> %four, metadata !"round.tonearestaway")
  store <4 x half> %halves, ptr addrspace(1) %out, align 4

  %in4 = getelementptr i32, ptr addrspace(1) %in, i64 4
  %two = load <2 x float>, ptr addrspace(1) %in4, align 4
  %brain = call <2 x bfloat> @llvm.fptrunc.round(<2 x float> %two, metadata !"round.tonearestaway")
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <2 x bfloat> %brain, ptr addrspace(1) %out2, align 4

  %in6 = getelementptr i32, ptr addrspace(1) %in, i64 6
  %double = load double, ptr addrspace(1) %in6, align 4
  %single = call float @llvm.fptrunc.round(double %double, metadata !"round.tonearestaway")
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store float %single, ptr addrspace(1) %out3, align 4
  ret void
}
