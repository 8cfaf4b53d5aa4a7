; REFUSES: has no form for bfloat without --spirv-ext=\+SPV_KHR_bfloat16
target triple = "spirv64"

define bfloat @k(bfloat %a) {
  %w = call bfloat @_Z16__spirv_ocl_fabsDF16b(bfloat %a)
  ret bfloat %w
}

declare bfloat @_Z16__spirv_ocl_fabsDF16b(bfloat)
