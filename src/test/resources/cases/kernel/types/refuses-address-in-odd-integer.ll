; An address cut to an odd width is not a constant that SPIR-V can state.
; REFUSES: :6:.*an initializer cannot compute with an address in the type i24
target triple = "spirv64-unknown-unknown"

@target = addrspace(1) global i32 0
@low = addrspace(1) global i24 ptrtoint (ptr addrspace(1) @target to i24)
