; A call through a pointer cannot pass the stack, so its callee starts another.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; HAS: OpFunctionPointerCallINTEL
; HAS: (?s)(OpVariable %_ptr_Function__arr_\S+ Function.*){2}
target triple = "spirv64"

define internal i32 @visit(ptr %again, i32 %n) {
  %row = alloca i32, i32 %n
  store volatile i32 %n, ptr %row
  %rest = call i32 %again(ptr %again, i32 1)
  %kept = load volatile i32, ptr %row
  ret i32 %kept
}

define spir_kernel void @test(ptr addrspace(1) %out, i32 %n) {
  %result = call i32 @visit(ptr @visit, i32 %n)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
