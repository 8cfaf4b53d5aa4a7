; REFUSES: :7:.*only at run time needs --spirv-ext=\+SPV_INTEL_variable_length_array
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %stack = call ptr @llvm.stacksave()
  %array = alloca i32, i32 %n
  store volatile i32 1, ptr %array
  call void @llvm.stackrestore(ptr %stack)
  ret void
}
