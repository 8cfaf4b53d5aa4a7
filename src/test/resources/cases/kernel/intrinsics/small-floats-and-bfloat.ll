; 2^-127 and 2^127 from E8M0 to bfloat, then those and 1.5 and -448 to E4M3FN, where the second saturates.
; TEXT-ONLY: LLVM 22 does not know these intrinsics
; IN: 0xfe00 0xc3e03fc0
; OUT: 0x7f000040 0xfe3c7e00
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %scales = load <2 x i8>, ptr addrspace(1) %in, align 4
  %powers = call <2 x bfloat> @llvm.convert.from.arbitrary.fp.v2bf16.v2i8(<2 x i8> %scales, metadata !"Float8E8M0FNU")
  store <2 x bfloat> %powers, ptr addrspace(1) %out, align 4

  %in1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %others = load <2 x bfloat>, ptr addrspace(1) %in1, align 4
  %all = shufflevector <2 x bfloat> %powers, <2 x bfloat> %others, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %small = call <4 x i8> @llvm.convert.to.arbitrary.fp.v4i8.v4bf16(
      <4 x bfloat> %all, metadata !"Float8E4M3FN", metadata !"round.tonearest", i1 true)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store <4 x i8> %small, ptr addrspace(1) %out1, align 4
  ret void
}
