; FLAGS: --link
; REFUSES: :5:1: error: '@limit' is not defined in any input
target triple = "spirv64"

@limit = external addrspace(1) global i32

define spir_kernel void @test(ptr addrspace(1) %out) {
  %limit = load i32, ptr addrspace(1) @limit
  store i32 %limit, ptr addrspace(1) %out
  ret void
}
