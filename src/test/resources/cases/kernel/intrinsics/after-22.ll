; Intrinsics that came after LLVM 22.
; TEXT-ONLY: LLVM 22 does not know them
; IN: 0x12345678 0xfffffff9 0xff00f00f 0
; OUT: 0x1258 0 0x56007008 0 0xfffffffd 0x12223333 0xdeadbe03 0x40000000
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %in2 = getelementptr i32, ptr addrspace(1) %in, i64 2
  %x2 = load i32, ptr addrspace(1) %in2
  %in3 = getelementptr i32, ptr addrspace(1) %in, i64 3
  %x3 = load i32, ptr addrspace(1) %in3
  %v = load <2 x i32>, ptr addrspace(1) %in, align 4
  %masks = load <2 x i32>, ptr addrspace(1) %in2, align 4
  %gathered = call <2 x i32> @llvm.pext(<2 x i32> %v, <2 x i32> %masks)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x i32> %gathered, ptr addrspace(1) %out0, align 4
  %spread = call <2 x i32> @llvm.pdep(<2 x i32> %v, <2 x i32> %masks)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <2 x i32> %spread, ptr addrspace(1) %out2, align 4
  %divisors = insertelement <2 x i32> <i32 0, i32 2>, i32 %x3, i32 0
  %quotients = call <2 x i32> @llvm.masked.sdiv(<2 x i32> %v, <2 x i32> %divisors, <2 x i1> <i1 false, i1 true>)
  %quotient = extractelement <2 x i32> %quotients, i32 1
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %quotient, ptr addrspace(1) %out4, align 4
  %high = call i32 @llvm.umulh.i32(i32 %x0, i32 %x2)
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %high, ptr addrspace(1) %out5, align 4
  %flags = bitcast i8 20 to <8 x i1>
  %before = call <8 x i1> @llvm.mask.beforefirst(<8 x i1> %flags)
  %out6 = getelementptr i32, ptr addrspace(1) %out, i64 6
  store <8 x i1> %before, ptr addrspace(1) %out6, align 4
  %greatest = call float @llvm.vector.reduce.fmaximumnum(<3 x float> <float 1.0, float 0x7FF8000000000000, float 2.0>)
  %out7 = getelementptr i32, ptr addrspace(1) %out, i64 7
  store float %greatest, ptr addrspace(1) %out7, align 4
  ret void
}
