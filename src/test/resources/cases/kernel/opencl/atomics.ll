; Atomics on global memory have the device's scope, and cmpxchg takes the expected value first.
; HAS: OpAtomicIIncrement %uint \S+ %uint_1 %uint_0$
; IN: 5
; OUT: 5 6 9 0xffffffff
target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1))
declare spir_func i32 @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1), i32, i32)
declare spir_func i32 @_Z8atom_maxPU3AS1Vjj(ptr addrspace(1), i32)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = call spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1) %in)
  %b = call spir_func i32 @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1) %in, i32 6, i32 9)
  %c = call spir_func i32 @_Z8atom_maxPU3AS1Vjj(ptr addrspace(1) %in, i32 -1)
  %d.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %d = load i32, ptr addrspace(1) %d.at, align 4
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %a, ptr addrspace(1) %out0, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %d, ptr addrspace(1) %out3, align 4
  ret void
}
