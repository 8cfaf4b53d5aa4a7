; OpenCL leaves an atomic instruction on private memory undefined, also through a parameter.
; LACKS: OpAtomic
; IN: 6
; OUT: 4
target triple = "spirv64"

define internal void @mask(ptr %word) noinline {
  atomicrmw and ptr %word, i32 12 seq_cst
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %word = alloca i32
  %x = load i32, ptr addrspace(1) %in
  store i32 %x, ptr %word
  call void @mask(ptr %word)
  %r = load i32, ptr %word
  store i32 %r, ptr addrspace(1) %out
  ret void
}
