; FLAGS: --spirv-ext=+SPV_KHR_bfloat16
; HAS: OpExtInst %float %\w+ sqrt
; HAS: OpExtInst %v2float %\w+ fmax
; HAS: OpBitcast %bfloat16 %ushort_32704
target triple = "spirv64"

define <2 x bfloat> @functions(<2 x bfloat> %a) {
  %nan = call bfloat @_Z23__spirv_ocl_nan__RDF16bt(i16 0)
  %root = call bfloat @_Z16__spirv_ocl_sqrtDF16b(bfloat %nan)
  %greater = call <2 x bfloat> @_Z4fmaxDv2_DF16bDF16b(<2 x bfloat> %a, bfloat %root)
  ret <2 x bfloat> %greater
}

declare bfloat @_Z23__spirv_ocl_nan__RDF16bt(i16)
declare bfloat @_Z16__spirv_ocl_sqrtDF16b(bfloat)
declare <2 x bfloat> @_Z4fmaxDv2_DF16bDF16b(<2 x bfloat>, bfloat)
