; No order of declarations serves variables that point to each other.
; REFUSES: initializer-cycle.ll:6:1: error: the initializer of '@b' depends on its own address
target triple = "spirv64-unknown-unknown"

@a = addrspace(1) global ptr addrspace(1) @b
@b = addrspace(1) global ptr addrspace(1) @a
