; REFUSES: unknown.ll:6:.*llvm.convert.from.arbitrary.fp has the unknown format 'Float8E7M0'
; TEXT-ONLY: LLVM 22 does not know this intrinsic
target triple = "spirv64-unknown-unknown"

define spir_func float @widen(i8 %bits) {
  %value = call float @llvm.convert.from.arbitrary.fp.f32.i8(i8 %bits, metadata !"Float8E7M0")
  ret float %value
}
