target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare <2 x i32> @llvm.vp.add.v2i32(<2 x i32>, <2 x i32>, <2 x i1>, i32)

declare <2 x i32> @llvm.vp.udiv.v2i32(<2 x i32>, <2 x i32>, <2 x i1>, i32)

define <2 x i32> @f(<2 x i32> %a, <2 x i32> %b, <2 x i1> %mask, i32 %length) {
0:
  %1 = add <2 x i32> %a, %b
  %2 = call <2 x i32> @llvm.stepvector()
  %3 = insertelement <2 x i32> poison, i32 %length, i32 0
  %4 = shufflevector <2 x i32> %3, <2 x i32> poison, <2 x i32> <i32 0, i32 0>
  %5 = icmp ult <2 x i32> %2, %4
  %6 = select <2 x i1> %5, <2 x i1> %mask, <2 x i1> zeroinitializer
  %7 = select <2 x i1> %6, <2 x i32> %b, <2 x i32> <i32 1, i32 1>
  %8 = udiv <2 x i32> %1, %7
  ret <2 x i32> %8
}
