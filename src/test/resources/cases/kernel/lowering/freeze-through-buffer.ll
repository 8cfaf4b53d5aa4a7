; A driver forwards poison from a store to a load, also in a buffer.
; IN: 7
; OUT: 7
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %k.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %k = load i32, ptr addrspace(1) %k.at, align 4
  %shifted = shl i32 %k, 40
  store i32 %shifted, ptr addrspace(1) %in
  %again = load i32, ptr addrspace(1) %in
  %x = freeze i32 %again
  %small = icmp ult i32 %x, 5
  %large = icmp ugt i32 %x, 4
  %s = select i1 %small, i32 %k, i32 0
  %l = select i1 %large, i32 %k, i32 0
  %sum = add i32 %s, %l
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %sum, ptr addrspace(1) %out0, align 4
  ret void
}
