; An atomic on a byte works on the aligned word that contains the byte.
target triple = "spirv64"

define i8 @f(ptr addrspace(1) %p, i8 %v) {
  %old = atomicrmw or ptr addrspace(1) %p, i8 %v monotonic
  ret i8 %old
}
