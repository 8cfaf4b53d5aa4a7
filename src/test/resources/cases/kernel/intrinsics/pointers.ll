; A masked pointer, a move between address spaces that overlap, and a repeated pattern.
; IN: 7
; OUT: 7 7 7 3
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %odd = getelementptr i8, ptr addrspace(1) %in, i64 3
  %aligned = call ptr addrspace(1) @llvm.ptrmask(ptr addrspace(1) %odd, i64 -4)
  %n = load i32, ptr addrspace(1) %aligned
  call void @llvm.experimental.memset.pattern(ptr addrspace(1) align 4 %out, i32 3, i64 4, i1 false)
  call void @llvm.experimental.memset.pattern(ptr addrspace(1) align 4 %out, i32 %n, i64 2, i1 false)
  %next = getelementptr i32, ptr addrspace(1) %out, i64 1
  %generic = addrspacecast ptr addrspace(1) %next to ptr addrspace(4)
  %length = add i32 %n, 5
  call void @llvm.memmove(ptr addrspace(4) align 4 %generic, ptr addrspace(1) align 4 %out, i32 %length, i1 false)
  ret void
}
