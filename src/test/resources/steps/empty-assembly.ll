target triple = "spirv64"

define spir_func i32 @f(i64 %wide, float %real, ptr %p) {
  call void asm sideeffect "", "r,~{memory}"(ptr %p)
  %low = call i32 asm "", "=r,0"(i64 %wide)
  %both = call { i32, float } asm "/* $0 $1 */", "=&r,=x,1"(float %real)
  call void asm "", "=*r|m,0|0"(ptr elementtype(i32) %p, i32 %low)
  call void asm "", "=*m,*m"(ptr elementtype(i32) %p, ptr elementtype(i32) %p)
  %unspecified = extractvalue { i32, float } %both, 0
  %kept = call i32 asm "/* not empty */ bswap $0", "=r,0"(i32 %unspecified)
  ret i32 %kept
}
