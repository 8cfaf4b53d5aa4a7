; With SPV_KHR_abort a trap becomes an abort that ends its block, and the code after it goes.
; FLAGS: --spirv-ext=+SPV_KHR_abort
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  call void @llvm.ubsantrap(i8 7)
  store i32 2, ptr addrspace(1) %out
  ret void
}
