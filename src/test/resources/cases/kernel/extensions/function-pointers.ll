; A table of functions, a callee that writes through a pointer, and one whose argument is passed by value.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; HAS: OpConstantFunctionPointerINTEL
; HAS: OpFunctionPointerCallINTEL
; HAS: ReferencedIndirectlyINTEL
; IN: 1 20
; OUT: 40 7 5
target triple = "spirv64"

%pair = type { i32, i32, i64, i64 }
@table = internal addrspace(1) constant [2 x ptr] [ptr @increment, ptr @double]

define internal spir_func i32 @increment(i32 %x) "referenced-indirectly" {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal spir_func i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal spir_func void @spoil(ptr byval(%pair) %copy, ptr addrspace(1) %to) {
  %first = load i32, ptr %copy
  %sum = add i32 %first, 2
  store i32 %sum, ptr %copy
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pair = alloca %pair
  %index = load i32, ptr addrspace(1) %in
  %in1 = getelementptr i32, ptr addrspace(1) %in, i32 1
  %x = load i32, ptr addrspace(1) %in1
  %slot = getelementptr ptr, ptr addrspace(1) @table, i32 %index
  %callee = load ptr, ptr addrspace(1) %slot
  %r = call spir_func i32 %callee(i32 %x)
  store i32 %r, ptr addrspace(1) %out
  store i32 5, ptr %pair
  %wanted = icmp ne i32 %index, 0
  %other = select i1 %wanted, ptr @spoil, ptr null
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  call spir_func void %other(ptr byval(%pair) %pair, ptr addrspace(1) %out1)
  %kept = load i32, ptr %pair
  %out2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %kept, ptr addrspace(1) %out2
  ret void
}
