; Element-wise atomic copies, with an overlap and with elements narrower than any atomic.
; IN: 8 0x22221111 0x44443333
; OUT: 0x11111111 0x33332222 0xdead4444 0x08080808
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %from = getelementptr i32, ptr addrspace(1) %in, i64 1
  call void @llvm.memcpy.element.unordered.atomic.p1.p1.i32(ptr addrspace(1) align 4 %out, ptr addrspace(1) align 4 %from, i32 %x0, i32 4)
  %above = getelementptr i16, ptr addrspace(1) %out, i64 1
  call void @llvm.memmove.element.unordered.atomic.p1.p1.i32(ptr addrspace(1) align 2 %above, ptr addrspace(1) align 2 %out, i32 %x0, i32 2)
  %last = getelementptr i32, ptr addrspace(1) %out, i64 3
  call void @llvm.memset.element.unordered.atomic.p1.i64(ptr addrspace(1) align 4 %last, i8 8, i64 4, i32 4)
  ret void
}
