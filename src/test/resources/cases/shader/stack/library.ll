; Each export of a library starts its own stack.
; VALIDATE: spv1.6
; HAS: LinkageAttributes "sum" Export
target triple = "spirv-unknown-vulkan1.3-library"

define i32 @sum(i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 0
more:
  %less = sub i32 %n, 1
  %rest = call i32 @sum(i32 %less)
  %all = add i32 %rest, %n
  ret i32 %all
}
