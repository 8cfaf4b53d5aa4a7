; Predicated operations leave out the lanes that the mask or the length turns off, where that can be seen.
; IN: 3 40 0xfffffff9 12 5 2 0 0
; OUT: 8 3 12 5 152 12 0xc4340000 0x050cf928
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %from = getelementptr i32, ptr addrspace(1) %in, i64 1
  %a = load <4 x i32>, ptr addrspace(1) %from, align 4
  %other = getelementptr i32, ptr addrspace(1) %in, i64 4
  %b = load <4 x i32>, ptr addrspace(1) %other, align 4
  %nonzero = call <4 x i1> @llvm.vp.icmp.v4i32(<4 x i32> %b, <4 x i32> zeroinitializer, metadata !"ne", <4 x i1> splat (i1 true), i32 4)
  %quotient = call <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32> %a, <4 x i32> %b, <4 x i1> %nonzero, i32 %x0)
  %size = call <4 x i32> @llvm.vp.abs.v4i32(<4 x i32> %quotient, i1 false, <4 x i1> %nonzero, i32 %x0)
  %merged = call <4 x i32> @llvm.vp.merge.v4i32(<4 x i1> %nonzero, <4 x i32> %size, <4 x i32> %a, i32 %x0)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <4 x i32> %merged, ptr addrspace(1) %out0, align 4
  %sum = call i32 @llvm.vp.reduce.add.v4i32(i32 100, <4 x i32> %a, <4 x i1> <i1 true, i1 false, i1 true, i1 true>, i32 %x0)
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %sum, ptr addrspace(1) %out4, align 4
  %least = call i32 @llvm.vp.reduce.umin.v4i32(i32 100, <4 x i32> %a, <4 x i1> splat (i1 true), i32 %x0)
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %least, ptr addrspace(1) %out5, align 4
  %reals = call <4 x float> @llvm.vp.sitofp.v4f32.v4i32(<4 x i32> %a, <4 x i1> splat (i1 true), i32 4)
  %halves = call nnan <4 x float> @llvm.vp.fmul.v4f32(<4 x float> %reals, <4 x float> splat (float 0.5), <4 x i1> splat (i1 true), i32 4)
  %whole = call <4 x float> @llvm.vp.roundtozero.v4f32(<4 x float> %halves, <4 x i1> splat (i1 true), i32 4)
  %product = call float @llvm.vp.reduce.fmul.v4f32(float 2.0, <4 x float> %whole, <4 x i1> splat (i1 true), i32 %x0)
  %out6 = getelementptr i32, ptr addrspace(1) %out, i64 6
  store float %product, ptr addrspace(1) %out6, align 4
  %bytes = call <4 x i8> @llvm.vp.trunc.v4i8.v4i32(<4 x i32> %a, <4 x i1> splat (i1 true), i32 4)
  %out7 = getelementptr i32, ptr addrspace(1) %out, i64 7
  store <4 x i8> %bytes, ptr addrspace(1) %out7, align 4
  ret void
}
