; OpenCL has no atomic for a work-item alone, however the scope is spelled.
; LACKS: OpAtomic\w+ \S+ \S+ %uint_4\s
; IN: 5
; OUT: 5 7 9
target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z18__spirv_AtomicIAddPU3AS1iiii(ptr addrspace(1), i32, i32, i32)
declare spir_func i32 @_Z25atomic_fetch_add_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1), i32, i32, i32)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = atomicrmw add ptr addrspace(1) %in, i32 2 syncscope("singlethread") monotonic, align 4
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %a, ptr addrspace(1) %out0, align 4
  %b = call spir_func i32 @_Z18__spirv_AtomicIAddPU3AS1iiii(ptr addrspace(1) %in, i32 4, i32 0, i32 2)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %b, ptr addrspace(1) %out1, align 4
  %c = call spir_func i32 @_Z25atomic_fetch_add_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1) %in, i32 2, i32 0, i32 0)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %c, ptr addrspace(1) %out2, align 4
  ret void
}
