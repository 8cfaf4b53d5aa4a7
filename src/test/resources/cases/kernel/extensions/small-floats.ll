; FLAGS: --spirv-ext=+SPV_EXT_float8,+SPV_INTEL_int4
; HAS: OpTypeFloat 8 Float8E4M3EXT
; HAS: SaturatedToLargestFloat8NormalConversionEXT
; HAS: OpConvertSToF %v8half
target triple = "spirv64"

declare <8 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELi(i32)
declare i64 @_Z41__builtin_spirv_ClampConvertFP16ToE4M3EXTDv8_Dh(<8 x half>)

define i64 @widen(i32 %nibbles) {
  %halves = call <8 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELi(i32 %nibbles)
  %r = call i64 @_Z41__builtin_spirv_ClampConvertFP16ToE4M3EXTDv8_Dh(<8 x half> %halves)
  ret i64 %r
}
