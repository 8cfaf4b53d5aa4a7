; A variable in address space 0 moves to global memory, where functions share it.
; LACKS: GenericPointer
; IN: 4
; OUT: 14 2
target triple = "spirv64-unknown-unknown"

@counts = internal global [3 x i32] [i32 0, i32 10, i32 2]

define internal spir_func void @count(i32 %n) {
  atomicrmw add ptr getelementptr (i8, ptr @counts, i64 4), i32 %n monotonic
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  call spir_func void @count(i32 %n)
  call void @llvm.memcpy(ptr addrspace(1) %out, ptr getelementptr (i8, ptr @counts, i64 4), i64 8, i1 false)
  ret void
}
