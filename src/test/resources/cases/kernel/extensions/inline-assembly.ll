; FLAGS: --spirv-ext=+SPV_INTEL_inline_assembly
; HAS: OpAsmINTEL .* "mov \$0, \$1" "=r,r"
; HAS: SideEffectsINTEL
; HAS: OpAsmCallINTEL
target triple = "spirv64"

define i32 @copy(i32 %x) {
  %r = call i32 asm sideeffect "mov $0, $1", "=r,r"(i32 %x)
  ret i32 %r
}
