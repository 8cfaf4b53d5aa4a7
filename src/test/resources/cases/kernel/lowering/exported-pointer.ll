; An export takes a pointer to bytes, as other modules expect, and casts it once.
; HAS: OpFunctionParameter %_ptr_CrossWorkgroup_uchar
; LACKS: OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_uchar
; IN: 40 2
; OUT: 42
target triple = "spirv64"

define spir_func i32 @sum(ptr addrspace(1) %pair) {
  %first = load i32, ptr addrspace(1) %pair
  %next = getelementptr inbounds i8, ptr addrspace(1) %pair, i64 4
  %second = load i32, ptr addrspace(1) %next
  %sum = add i32 %first, %second
  ret i32 %sum
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %sum = call spir_func i32 @sum(ptr addrspace(1) %in)
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
