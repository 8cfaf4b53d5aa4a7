; A kernel may be called, though an entry point may not.
; TEXT-ONLY: LLVM 22 no longer assembles such a call, which clang made up to LLVM 20
; HAS: OpEntryPoint Kernel \S+ "double"
; IN: 21
; OUT: 42
target triple = "spirv64-unknown-unknown"

define spir_kernel void @double(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load i32, ptr addrspace(1) %x.at, align 4
  %y = shl i32 %x, 1
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %y, ptr addrspace(1) %out0, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_kernel void @double(ptr addrspace(1) %out, ptr addrspace(1) %in)
  ret void
}
