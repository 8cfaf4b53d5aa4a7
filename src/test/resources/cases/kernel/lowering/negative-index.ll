; A narrow index is signed.
; IN: 7 0xffffffff
; OUT: 7
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %i.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %i = load i32, ptr addrspace(1) %i.at, align 4
  %narrow = trunc i32 %i to i8
  %p = getelementptr i32, ptr addrspace(1) %i.at, i8 %narrow
  %x = load i32, ptr addrspace(1) %p, align 4
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %x, ptr addrspace(1) %out0, align 4
  ret void
}
