; A shift by an unknown amount may be poison, so its frozen value passes through memory. A kernel's argument is defined.
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %out, i32 %amount) {
  %shifted = shl i32 1, %amount
  %pinned = freeze i32 %shifted
  %defined = freeze i32 %amount
  %sum = add i32 %pinned, %defined
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
