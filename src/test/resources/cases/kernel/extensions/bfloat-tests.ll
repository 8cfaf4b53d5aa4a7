; FLAGS: --spirv-ext=+SPV_KHR_bfloat16
; HAS: (%\w+) = OpFConvert %float %right\n.*OpFOrdLessThan %bool %\w+ \1
; LACKS: OpIsNan
target triple = "spirv64"

declare spir_func <2 x i16> @_Z5isnanDv2_DF16b(<2 x bfloat>)
declare spir_func i32 @_Z6islessDF16bDF16b(bfloat, bfloat)

define spir_func void @classify(<2 x bfloat> %pair, bfloat %left, bfloat %right, ptr %first, ptr %second) {
  %lanes = call spir_func <2 x i16> @_Z5isnanDv2_DF16b(<2 x bfloat> %pair)
  %less = call spir_func i32 @_Z6islessDF16bDF16b(bfloat %left, bfloat %right)
  store <2 x i16> %lanes, ptr %first
  store i32 %less, ptr %second
  ret void
}
