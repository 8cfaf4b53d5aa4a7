; FLAGS: --entry=blur
; REFUSES: did you mean '_Z4blurPf'
target triple = "spirv64"

define void @_Z4blurPf(ptr %pixels) {
  ret void
}
