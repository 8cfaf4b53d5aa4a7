; Nothing can store the address in constant memory.
; REFUSES: constant.ll:5:1: error: the initializer of '@ring' depends on its own address
target triple = "spirv64"

@ring = addrspace(2) constant ptr addrspace(2) @ring
