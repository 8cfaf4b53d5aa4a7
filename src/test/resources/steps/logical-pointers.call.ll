; A pointer argument is passed as two words, the offset and the tag. The local that it points to becomes a Private
; global, so that the callee can name it.
target triple = "spirv-unknown-vulkan1.3-compute"

define internal void @set(ptr %out) {
  store i32 7, ptr %out
  ret void
}

define i32 @caller() {
  %local = alloca i32
  call void @set(ptr %local)
  %result = load i32, ptr %local
  ret i32 %result
}
