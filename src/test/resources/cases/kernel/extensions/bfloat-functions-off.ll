; Without its extension, bfloat is held in an i16, and a function of it is computed in float.
; LACKS: BFloat16
; IN: 0xc020
; OUT: 0x4020
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load bfloat, ptr addrspace(1) %in
  %w = call bfloat @_Z16__spirv_ocl_fabsDF16b(bfloat %a)
  %bits = bitcast bfloat %w to i16
  %word = zext i16 %bits to i32
  store i32 %word, ptr addrspace(1) %out
  ret void
}

declare bfloat @_Z16__spirv_ocl_fabsDF16b(bfloat)
