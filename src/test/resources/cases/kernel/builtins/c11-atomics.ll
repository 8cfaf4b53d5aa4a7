; Orders and scopes known only at run time, a failed and a successful compare-exchange, and a flag.
; IN: 5 2
; OUT: 10 0 13 1 20 0xFFFFFFFF 0 1
target triple = "spirv64-unknown-unknown"

@cell = internal addrspace(3) global i32 undef
@flag = internal addrspace(3) global i32 undef

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %order.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %order = load i32, ptr addrspace(1) %order.at
  %scope.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %scope = load i32, ptr addrspace(1) %scope.at
  %expected = alloca i32
  call void @_Z11atomic_initPU3AS3VU7_Atomicii(ptr addrspace(3) @cell, i32 10)
  %first = call i32 @_Z25atomic_fetch_add_explicitPU3AS3VU7_Atomicii12memory_order12memory_scope(ptr addrspace(3) @cell, i32 3, i32 %order, i32 %scope)
  store i32 1, ptr %expected
  %missed = call i1 @_Z30atomic_compare_exchange_strongPU3AS3VU7_AtomiciPii(ptr addrspace(3) @cell, ptr %expected, i32 20)
  %failure = zext i1 %missed to i32
  %seen = load i32, ptr %expected
  %hit = call i1 @_Z30atomic_compare_exchange_strongPU3AS3VU7_AtomiciPii(ptr addrspace(3) @cell, ptr %expected, i32 20)
  %success = zext i1 %hit to i32
  %swapped = call i32 @_Z16atomic_fetch_maxPU3AS3VU7_Atomicjj(ptr addrspace(3) @cell, i32 -1)
  call void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 1, i32 %order, i32 %scope)
  %greatest = call i32 @_Z20atomic_load_explicitPU3AS3VU7_Atomicj12memory_order(ptr addrspace(3) @cell, i32 %order)
  call void @_Z17atomic_flag_clearPU3AS3VU7_Atomici(ptr addrspace(3) @flag)
  %before = call i1 @_Z24atomic_flag_test_and_setPU3AS3VU7_Atomici(ptr addrspace(3) @flag)
  %was.clear = zext i1 %before to i32
  %after = call i1 @_Z24atomic_flag_test_and_setPU3AS3VU7_Atomici(ptr addrspace(3) @flag)
  %was.set = zext i1 %after to i32
  %out.0 = insertvalue [8 x i32] poison, i32 %first, 0
  %out.1 = insertvalue [8 x i32] %out.0, i32 %failure, 1
  %out.2 = insertvalue [8 x i32] %out.1, i32 %seen, 2
  %out.3 = insertvalue [8 x i32] %out.2, i32 %success, 3
  %out.4 = insertvalue [8 x i32] %out.3, i32 %swapped, 4
  %out.5 = insertvalue [8 x i32] %out.4, i32 %greatest, 5
  %out.6 = insertvalue [8 x i32] %out.5, i32 %was.clear, 6
  %out.7 = insertvalue [8 x i32] %out.6, i32 %was.set, 7
  store [8 x i32] %out.7, ptr addrspace(1) %out
  ret void
}

declare void @_Z11atomic_initPU3AS3VU7_Atomicii(ptr addrspace(3), i32)
declare i32 @_Z25atomic_fetch_add_explicitPU3AS3VU7_Atomicii12memory_order12memory_scope(ptr addrspace(3), i32, i32, i32)
declare i1 @_Z30atomic_compare_exchange_strongPU3AS3VU7_AtomiciPii(ptr addrspace(3), ptr, i32)
declare i32 @_Z16atomic_fetch_maxPU3AS3VU7_Atomicjj(ptr addrspace(3), i32)
declare void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32, i32, i32)
declare i32 @_Z20atomic_load_explicitPU3AS3VU7_Atomicj12memory_order(ptr addrspace(3), i32)
declare void @_Z17atomic_flag_clearPU3AS3VU7_Atomici(ptr addrspace(3))
declare i1 @_Z24atomic_flag_test_and_setPU3AS3VU7_Atomici(ptr addrspace(3))
