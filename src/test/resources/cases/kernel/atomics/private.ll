; Nobody shares private memory, so its atomics are plain code, at any width.
; LACKS: OpAtomic
; OUT: 9
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca i128, align 16
  store atomic i128 -1, ptr %slot seq_cst, align 16
  atomicrmw add ptr %slot, i128 3 seq_cst
  cmpxchg ptr %slot, i128 2, i128 9 seq_cst seq_cst
  cmpxchg ptr %slot, i128 2, i128 4 seq_cst seq_cst
  %n = load atomic i32, ptr %slot seq_cst, align 4
  store i32 %n, ptr addrspace(1) %out, align 4
  ret void
}
