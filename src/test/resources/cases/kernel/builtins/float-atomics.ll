; Without an extension, float arithmetic is a loop: 1 + 2 - 0.5, the greater of that and 4, and then an exchange.
; LACKS: OpExtension
; IN: 0x3F800000
; OUT: 0x40200000 1 0x41000000
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %expected = alloca float
  %one = call float @_Z16atomic_fetch_addPU3AS1VU7_Atomicff(ptr addrspace(1) %in, float 2.0)
  %three = call float @_Z25atomic_fetch_sub_explicitPU3AS1VU7_Atomicff12memory_order(ptr addrspace(1) %in, float 0.5, i32 0)
  %old = call float @__spirv_AtomicFMaxEXT(ptr addrspace(1) %in, i32 1, i32 0, float 4.0)
  %bits = bitcast float %old to i32
  store float 4.0, ptr %expected
  %hit = call i1 @_Z30atomic_compare_exchange_strongPU3AS1VU7_AtomicfPff(ptr addrspace(1) %in, ptr %expected, float 8.0)
  %success = zext i1 %hit to i32
  %final = load i32, ptr addrspace(1) %in
  %out.0 = insertvalue [3 x i32] poison, i32 %bits, 0
  %out.1 = insertvalue [3 x i32] %out.0, i32 %success, 1
  %out.2 = insertvalue [3 x i32] %out.1, i32 %final, 2
  store [3 x i32] %out.2, ptr addrspace(1) %out
  ret void
}

declare float @_Z16atomic_fetch_addPU3AS1VU7_Atomicff(ptr addrspace(1), float)
declare float @_Z25atomic_fetch_sub_explicitPU3AS1VU7_Atomicff12memory_order(ptr addrspace(1), float, i32)
declare float @__spirv_AtomicFMaxEXT(ptr addrspace(1), i32, i32, float)
declare i1 @_Z30atomic_compare_exchange_strongPU3AS1VU7_AtomicfPff(ptr addrspace(1), ptr, float)
