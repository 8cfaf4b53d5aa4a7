; REFUSES: misfit.ll:6:.*llvm.convert.from.arbitrary.fp needs i4 to hold a Float4E2M1FN, and not i8
; TEXT-ONLY: LLVM 22 does not know this intrinsic
target triple = "spirv64-unknown-unknown"

define spir_func float @widen(i8 %bits) {
  %value = call float @llvm.convert.from.arbitrary.fp.f32.i8(i8 %bits, metadata !"Float4E2M1FN")
  ret float %value
}
