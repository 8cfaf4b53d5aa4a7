; Freezing a value that cannot be undefined costs nothing.
; LACKS: Volatile
; IN: 7
; OUT: 29
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %k.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %k = load i32, ptr addrspace(1) %k.at, align 4
  %shifted = shl nsw i32 %k, 2
  %sum = add nsw i32 %shifted, 1
  %x = freeze i32 %sum
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %x, ptr addrspace(1) %out0, align 4
  ret void
}
