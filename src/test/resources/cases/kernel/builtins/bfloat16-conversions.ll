; Without the instructions: a tie down to even, a tie up to even, just above a tie, and a NaN that must stay one.
; IN: 0x3F808000 0x3F818000 0x3F808001 0x7F800001
; OUT: 0x3F800000 0x3F820000 0x3F810000 0x7FC00000
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %reals = load <4 x float>, ptr addrspace(1) %in
  %narrow = call <4 x i16> @_Z34intel_convert_bfloat164_as_ushort4Dv4_f(<4 x float> %reals)
  %wide = call <4 x float> @_Z33intel_convert_as_bfloat164_float4Dv4_t(<4 x i16> %narrow)
  store <4 x float> %wide, ptr addrspace(1) %out
  ret void
}

declare <4 x i16> @_Z34intel_convert_bfloat164_as_ushort4Dv4_f(<4 x float>)
declare <4 x float> @_Z33intel_convert_as_bfloat164_float4Dv4_t(<4 x i16>)
