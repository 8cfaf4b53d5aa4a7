; A name of libm stays an import with another signature, and where the call is nobuiltin.
; IMPORTS: sinf cos lround frexpf tanf
; LACKS: OpenCL.std
target triple = "spirv64"

declare double @sinf(double)
declare float @cos(float)
declare i16 @lround(double)
declare float @frexpf(float, i32)
declare float @tanf(float)

define spir_kernel void @test(float %x, double %y) {
  %a = call double @sinf(double %y)
  %b = call float @cos(float %x)
  %c = call i16 @lround(double %y)
  %d = call float @frexpf(float %x, i32 0)
  %e = call float @tanf(float %x) nobuiltin
  ret void
}
