; Sharing the variable would be silently wrong.
; REFUSES: thread-local.ll:5:1: error: '@own' is thread_local
target triple = "spirv64"

@own = thread_local addrspace(1) global i32 5

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %p = call ptr addrspace(1) @llvm.threadlocal.address.p1(ptr addrspace(1) @own)
  store i32 1, ptr addrspace(1) %p
  ret void
}
