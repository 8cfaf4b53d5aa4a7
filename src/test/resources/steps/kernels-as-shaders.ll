; A buffer becomes a binding, and a value a push constant.
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @fill(ptr addrspace(1) %out, i32 %x) {
  store i32 %x, ptr addrspace(1) %out
  ret void
}
