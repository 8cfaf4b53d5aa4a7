; Exports, imports and what stays inside. A declaration that nothing calls is not imported.
; IMPORTS: elsewhere
; HAS: LinkageAttributes "offered" Export
; HAS: LinkageAttributes "counter" Import
; LACKS: LinkageAttributes "(inner|hidden|unused|test)"
target triple = "spirv64-unknown-unknown"

@counter = external addrspace(1) global i32

declare void @elsewhere()
declare void @unused()

define void @offered() {
  ret void
}

define internal void @inner() {
  ret void
}

define hidden void @hidden() {
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call void @inner()
  call void @hidden()
  call void @elsewhere()
  store i32 1, ptr addrspace(1) @counter
  ret void
}
