; A module without an entry point is linked later, and keeps its imports of libm.
; IMPORTS: sinf
; LACKS: OpenCL.std
target triple = "spirv64"

declare float @sinf(float)

define float @wave(float %x) {
  %y = call float @sinf(float %x)
  ret float %y
}
