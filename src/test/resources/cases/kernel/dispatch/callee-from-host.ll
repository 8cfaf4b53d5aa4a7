; REFUSES: :5:3: .*this callee comes from the host.*--link.*SPV_INTEL_function_pointers
target triple = "spirv64"

define spir_kernel void @test(ptr %f) {
  call void %f()
  ret void
}
