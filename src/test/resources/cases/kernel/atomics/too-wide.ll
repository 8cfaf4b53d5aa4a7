; REFUSES: :5:.*no atomic access to i128
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  atomicrmw add ptr addrspace(1) %out, i128 1 seq_cst
  ret void
}
