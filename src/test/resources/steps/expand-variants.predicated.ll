; A predicated add is a plain add. A predicated division divides by 1 in the lanes that are off, so that it cannot fault.
target triple = "spirv64"

declare <2 x i32> @llvm.vp.add.v2i32(<2 x i32>, <2 x i32>, <2 x i1>, i32)
declare <2 x i32> @llvm.vp.udiv.v2i32(<2 x i32>, <2 x i32>, <2 x i1>, i32)

define <2 x i32> @f(<2 x i32> %a, <2 x i32> %b, <2 x i1> %mask, i32 %length) {
  %sum = call <2 x i32> @llvm.vp.add.v2i32(<2 x i32> %a, <2 x i32> %b, <2 x i1> %mask, i32 %length)
  %quotient = call <2 x i32> @llvm.vp.udiv.v2i32(<2 x i32> %sum, <2 x i32> %b, <2 x i1> %mask, i32 %length)
  ret <2 x i32> %quotient
}
