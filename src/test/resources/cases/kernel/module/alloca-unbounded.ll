; An alloca of any size takes from the stack, which has 4096 words.
; HAS: OpConstant %\S+ 4096
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %stack = call ptr @llvm.stacksave()
  %array = alloca i32, i32 %n
  store volatile i32 1, ptr %array
  call void @llvm.stackrestore(ptr %stack)
  ret void
}
