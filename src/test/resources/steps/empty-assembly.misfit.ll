; REFUSES: constraints of this inline assembly do not fit
target triple = "spirv64"

define spir_func i32 @f() {
  %x = call i32 asm "", "=r,0"()
  ret i32 %x
}
