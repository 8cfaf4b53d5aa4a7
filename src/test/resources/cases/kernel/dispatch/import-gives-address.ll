; REFUSES: :7:3: .*may pass through the import 'find'.*--link.*SPV_INTEL_function_pointers
target triple = "spirv64"

declare ptr @find(i32)

define spir_kernel void @test() {
  %f = call ptr @find(i32 1)
  call void %f()
  ret void
}
