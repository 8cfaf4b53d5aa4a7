; REFUSES: a call cannot stand for
target triple = "spirv64-unknown-unknown"

define void @f() {
  call void @__spirv_Return()
  ret void
}

declare void @__spirv_Return()
