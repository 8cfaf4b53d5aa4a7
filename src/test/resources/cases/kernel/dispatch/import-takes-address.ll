; REFUSES: :14:3: .*may pass through the import 'register'.*--link.*SPV_INTEL_function_pointers
target triple = "spirv64"

declare void @register(ptr)

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define spir_kernel void @test() {
  %handlers = alloca { ptr }
  store ptr @increment, ptr %handlers
  call void @register(ptr %handlers)
  ret void
}
