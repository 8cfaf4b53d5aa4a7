; OpenCL has no argument of array type, whether it is passed directly or in memory.
; LACKS: OpFunctionParameter %_(ptr_Function__)?arr_
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, [4 x i32] %direct, ptr byval([2 x i64]) align 8 %copied) {
  %x = extractvalue [4 x i32] %direct, 2
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %x, ptr addrspace(1) %out0, align 4
  %y = load i32, ptr %copied
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %y, ptr addrspace(1) %out1, align 4
  ret void
}
