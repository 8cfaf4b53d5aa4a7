; IN: 8
; OUT: 8
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca i32, addrspace(4)
  %value = load i32, ptr addrspace(1) %in
  store i32 %value, ptr addrspace(4) %slot
  %loaded = load i32, ptr addrspace(4) %slot
  store i32 %loaded, ptr addrspace(1) %out
  ret void
}
