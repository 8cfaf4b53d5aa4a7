; The host passes buffers, so generic parameters arrive as global pointers.
; LACKS: OpFunctionParameter %_ptr_Generic
; IN: 5
; OUT: 5
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(4) %out, ptr addrspace(4) %in) {
  %x = load i32, ptr addrspace(4) %in, align 4
  store i32 %x, ptr addrspace(4) %out, align 4
  ret void
}
