; Memory from an earlier round stays within reach if a callee stores its address.
; HAS: OpConstant %\S+ 4096
target triple = "spirv64"

define internal void @keep(ptr %list, ptr %node) {
  %second = getelementptr i32, ptr %node, i32 1
  store ptr %second, ptr %list
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %list = alloca ptr
  br label %loop
loop:
  %node = alloca [2 x i32]
  call void @keep(ptr %list, ptr %node)
  br label %loop
}
