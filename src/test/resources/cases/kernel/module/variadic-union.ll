; What is padding in the type of a byval argument may be another member of a union.
; IN: 0x04030201 5
; OUT: 0x04030201
target triple = "spirv64"

%union = type { i8, i32 }

define internal spir_func i32 @first(...) {
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  %copy = va_arg ptr %list, ptr
  %word = load i32, ptr %copy
  ret i32 %word
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %value = alloca %union
  %words = load <2 x i32>, ptr addrspace(1) %in, align 4
  store <2 x i32> %words, ptr %value, align 4
  %word = call spir_func i32 (...) @first(ptr byval(%union) %value)
  store i32 %word, ptr addrspace(1) %out
  ret void
}
