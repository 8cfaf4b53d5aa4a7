; REFUSES: :7:3: .*the import 'hook' may hold a function's address.*--link.*SPV_INTEL_function_pointers
target triple = "spirv64"

@hook = external addrspace(1) global ptr

define spir_kernel void @test() {
  %f = load ptr, ptr addrspace(1) @hook
  call void %f()
  ret void
}
