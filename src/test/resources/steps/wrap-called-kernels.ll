; The body of @inner moves to a function that both kernels call. @outer is not called, and keeps its body.
target triple = "spirv64"

define spir_kernel void @inner(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @outer(ptr addrspace(1) %out) {
  call spir_kernel void @inner(ptr addrspace(1) %out)
  ret void
}
