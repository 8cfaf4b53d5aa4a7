; FLAGS: --spirv-ext=+SPV_EXT_long_vector
; HAS: OpCapability LongVectorEXT
; HAS: OpFMul %v7float
target triple = "spirv64"

define <7 x float> @norm(ptr addrspace(1) %p) {
  %x = load <7 x float>, ptr addrspace(1) %p
  %square = fmul <7 x float> %x, %x
  %r = call <7 x float> @llvm.sqrt(<7 x float> %square)
  ret <7 x float> %r
}
