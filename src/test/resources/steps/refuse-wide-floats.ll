; SPIR-V has no float that is wider than double.
; REFUSES: fp128 is not supported
target triple = "spirv64"

define fp128 @twice(fp128 %x) {
  %sum = fadd fp128 %x, %x
  ret fp128 %sum
}
