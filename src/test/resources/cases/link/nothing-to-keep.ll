; FLAGS: --link
; REFUSES: name a function with --entry
target triple = "spirv64"

define hidden void @blur() {
  ret void
}
