; The entry is an alias, and calls what was a kernel.
; FLAGS: --entry=test
; LACKS: unreached|OpEntryPoint .*"inner"|Export
; OUT: 5
; TEXT-ONLY: llvm-as refuses a call of a kernel
target triple = "spirv64"

@test = alias void (ptr addrspace(1), ptr addrspace(1)), ptr @outer
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr @unreached], section "llvm.metadata"

define spir_kernel void @unreached() {
  ret void
}

define spir_kernel void @inner(ptr addrspace(1) %out) {
  store i32 5, ptr addrspace(1) %out
  ret void
}

define private void @outer(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_kernel void @inner(ptr addrspace(1) %out)
  ret void
}
