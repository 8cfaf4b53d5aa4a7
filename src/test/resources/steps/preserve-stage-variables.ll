; An input in llvm.compiler.used is marked. An unlisted input and a listed private variable are not.
target triple = "spirv-unknown-vulkan1.3-compute"

@listed = external addrspace(7) global float
@unlisted = external addrspace(7) global float
@private = internal addrspace(10) global float 0.0
@llvm.compiler.used = appending global [2 x ptr] [
  ptr addrspacecast (ptr addrspace(7) @listed to ptr),
  ptr addrspacecast (ptr addrspace(10) @private to ptr)]
