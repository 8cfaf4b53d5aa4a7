; A saturating conversion to a wider integer would not saturate where the input says.
; REFUSES: SPIR-V has no i24, so this conversion cannot be decorated
target triple = "spirv64-unknown-unknown"

define i24 @narrow(float %x) {
  %n = fptosi float %x to i24, !spirv.Decorations !{!{i32 28}}
  ret i24 %n
}
