; sin has an intrinsic, native_exp an approximate one, and fdim is plain IR. Only the library has erf, so that stays.
; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-library"

declare float @_Z3sinf(float)
declare float @_Z10native_expf(float)
declare float @_Z4fdimff(float, float)
declare float @_Z3erff(float)

define float @f(float %x) {
  %a = call nnan float @_Z3sinf(float %x)
  %b = call float @_Z10native_expf(float %a)
  %c = call float @_Z4fdimff(float %a, float %b)
  %d = call float @_Z3erff(float %c)
  ret float %d
}
