; A kernel's generic pointer becomes global, and its byval array is wrapped in a structure. Other functions stay.
target triple = "spirv64"

define spir_kernel void @kernel(ptr addrspace(4) %out, ptr byval([4 x i32]) %array) {
  call void @helper(ptr addrspace(4) %out)
  ret void
}

define void @helper(ptr addrspace(4) %out) {
  ret void
}
