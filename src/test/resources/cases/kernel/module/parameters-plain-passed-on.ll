; A parameter in address space 0 arrives as a global pointer, and may then meet a private one.
; HAS: %out = OpFunctionParameter %_ptr_CrossWorkgroup
; IN: 5
; OUT: 5
target triple = "spirv64-unknown-unknown"

define internal void @copy(ptr %to, ptr %from) {
  %x = load i32, ptr %from, align 4
  store i32 %x, ptr %to, align 4
  ret void
}

define spir_kernel void @test(ptr %out, ptr %in) {
  %between = alloca i32
  call void @copy(ptr %between, ptr %in)
  call void @copy(ptr %out, ptr %between)
  ret void
}
