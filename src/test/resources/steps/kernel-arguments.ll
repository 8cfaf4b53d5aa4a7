; An i24 arrives as an i32, and an array arrives by value in a structure. The pointer stays.
target triple = "spirv64"

define spir_kernel void @k(i24 %odd, [2 x i32] %array, ptr addrspace(1) %out) {
  store i24 %odd, ptr addrspace(1) %out
  store [2 x i32] %array, ptr addrspace(1) %out
  ret void
}
