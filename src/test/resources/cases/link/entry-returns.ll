; FLAGS: --entry=sum
; REFUSES: 'sum' cannot be a kernel, which returns nothing
target triple = "spirv64"

define i32 @sum() {
  ret i32 0
}
