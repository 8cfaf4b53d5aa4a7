; REFUSES: :5:.*needs 'align 2'
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  atomicrmw add ptr addrspace(1) %out, i16 1 seq_cst, align 1
  ret void
}
