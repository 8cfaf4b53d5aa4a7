; The address is stored atomically, which needs alignment.
; REFUSES: packed.ll:5:1: error: .*only at an aligned place
target triple = "spirv64"

@ring = internal addrspace(1) global <{ i8, ptr addrspace(1) }> <{ i8 1, ptr addrspace(1) @ring }>
