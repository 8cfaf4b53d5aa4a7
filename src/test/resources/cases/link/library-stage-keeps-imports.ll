; FLAGS: --link
; IMPORTS: later
; HAS: "helper" Export
target triple = "spirv64-unknown-unknown-library"

declare void @later()

define void @helper() {
  ret void
}

define spir_kernel void @test() {
  call void @later()
  ret void
}
