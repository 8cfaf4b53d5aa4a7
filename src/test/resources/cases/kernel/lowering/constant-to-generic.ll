; Constant memory is not part of the generic space.
; REFUSES: :6:3: error: SPIR-V cannot cast a pointer from address space 2 to 4
target triple = "spirv64-unknown-unknown"

define ptr addrspace(4) @widen(ptr addrspace(2) %p) {
  %g = addrspacecast ptr addrspace(2) %p to ptr addrspace(4)
  ret ptr addrspace(4) %g
}
