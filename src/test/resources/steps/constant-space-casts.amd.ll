; On AMD's devices constant and global memory share their addresses, so any pointer can keep its bits.
target triple = "spirv64-amd-amdhsa"

define ptr addrspace(4) @f(ptr addrspace(2) %p) {
  %generic = addrspacecast ptr addrspace(2) %p to ptr addrspace(4)
  ret ptr addrspace(4) %generic
}
