; REFUSES: :5:3: error: this callee may come from outside the library.*--link.*--spirv-ext=\+SPV_INTEL_function_pointers
target triple = "spirv64"

define void @call(ptr %callee) {
  call void %callee()
  ret void
}
