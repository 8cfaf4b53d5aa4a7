; A stated decoration replaces the one that the instruction would get, and keeps it alive.
; FLAGS: -O2
; HAS: Alignment 8
; HAS: FPFastMathMode NotNaN$
; LACKS: Alignment 16|Fast$
target triple = "spirv64"

define void @unused(float %x) {
  %slot = alloca i32, align 16, !spirv.Decorations !{!{i32 44, i32 8}}
  %sum = fadd fast float %x, 2.0, !spirv.Decorations !{!{i32 40, i32 1}}
  ret void
}
