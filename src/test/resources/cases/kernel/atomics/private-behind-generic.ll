; An atomic that only ever reaches private memory is plain code, also through a generic parameter.
; LACKS: OpAtomic
; IN: 5
; OUT: 5 7
target triple = "spirv64-unknown-unknown"

define internal spir_func i32 @bump(ptr addrspace(4) %counter) noinline {
  %old = atomicrmw add ptr addrspace(4) %counter, i32 2 monotonic, align 4
  ret i32 %old
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %x = load i32, ptr addrspace(1) %x.at, align 4
  %variable = alloca i32
  store i32 %x, ptr %variable
  %generic = addrspacecast ptr %variable to ptr addrspace(4)
  %old = call spir_func i32 @bump(ptr addrspace(4) %generic)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %old, ptr addrspace(1) %out0, align 4
  %new = load i32, ptr %variable
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %new, ptr addrspace(1) %out1, align 4
  ret void
}
