; An alloca in the generic address space is a private one and a cast.
; OUT: 7
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca i32, addrspace(4)
  store volatile i32 7, ptr addrspace(4) %slot
  %n = load volatile i32, ptr addrspace(4) %slot
  store i32 %n, ptr addrspace(1) %out
  ret void
}
