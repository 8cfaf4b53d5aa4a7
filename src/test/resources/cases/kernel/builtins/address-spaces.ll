; HAS: OpGenericPtrMemSemantics
; IN: 6
; OUT: 6
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %generic = addrspacecast ptr addrspace(1) %in to ptr addrspace(4)
  %global = call ptr addrspace(1) @__to_global(ptr addrspace(4) %generic)
  %fence = call i32 @_Z9get_fencePU3AS4v(ptr addrspace(4) %generic)
  %value = load i32, ptr addrspace(1) %global
  store i32 %value, ptr addrspace(1) %out
  ret void
}

declare ptr addrspace(1) @__to_global(ptr addrspace(4))
declare i32 @_Z9get_fencePU3AS4v(ptr addrspace(4))
