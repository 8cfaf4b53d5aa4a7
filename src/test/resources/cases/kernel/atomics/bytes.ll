; Each operation changes only its own byte, and compares with that byte's sign.
; IN: 0x80f00f05 0x05050505
; OUT: 0x0130ff00 0x05090200 0xf0
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %words = load <2 x i32>, ptr addrspace(1) %in, align 4
  store <2 x i32> %words, ptr addrspace(1) %out, align 4
  %byte0 = getelementptr i8, ptr addrspace(1) %out, i64 0
  atomicrmw usub_sat ptr addrspace(1) %byte0, i8 9 monotonic
  %byte1 = getelementptr i8, ptr addrspace(1) %out, i64 1
  atomicrmw or ptr addrspace(1) %byte1, i8 -16 monotonic
  %byte2 = getelementptr i8, ptr addrspace(1) %out, i64 2
  %old = atomicrmw and ptr addrspace(1) %byte2, i8 63 monotonic
  %byte3 = getelementptr i8, ptr addrspace(1) %out, i64 3
  atomicrmw max ptr addrspace(1) %byte3, i8 1 monotonic
  %byte4 = getelementptr i8, ptr addrspace(1) %out, i64 4
  atomicrmw uinc_wrap ptr addrspace(1) %byte4, i8 5 monotonic
  %byte5 = getelementptr i8, ptr addrspace(1) %out, i64 5
  atomicrmw usub_cond ptr addrspace(1) %byte5, i8 3 monotonic
  %byte6 = getelementptr i8, ptr addrspace(1) %out, i64 6
  atomicrmw xchg ptr addrspace(1) %byte6, i8 9 monotonic
  %byte7 = getelementptr i8, ptr addrspace(1) %out, i64 7
  atomicrmw usub_cond ptr addrspace(1) %byte7, i8 6 monotonic
  %word = zext i8 %old to i32
  %last = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %word, ptr addrspace(1) %last
  ret void
}
