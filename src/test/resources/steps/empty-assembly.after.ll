target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define spir_func i32 @f(i64 %wide, float %real, ptr %p) {
0:
  %1 = trunc i64 %wide to i32
  %2 = insertvalue { i32, float } poison, i32 0, 0
  %3 = insertvalue { i32, float } %2, float %real, 1
  store i32 %1, ptr %p, align 1
  %unspecified = extractvalue { i32, float } %3, 0
  %kept = call i32 asm "/* not empty */ bswap $0", "=r,0"(i32 %unspecified)
  ret i32 %kept
}
