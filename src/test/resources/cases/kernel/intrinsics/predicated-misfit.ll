; REFUSES: predicated-misfit.ll:6:.*llvm.vp.udiv.v2f32 has types that do not fit together
; TEXT-ONLY: LLVM refuses it too
target triple = "spirv64"

define <2 x float> @divide(<2 x float> %v) {
  %r = call <2 x float> @llvm.vp.udiv.v2f32(<2 x float> %v, <2 x float> %v, <2 x i1> zeroinitializer, i32 2)
  ret <2 x float> %r
}
