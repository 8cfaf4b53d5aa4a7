; REFUSES: :5:.*llvm.structured.gep needs 'elementtype' on its first argument
target triple = "spirv-unknown-vulkan1.3-library"

define void @f(ptr %p) {
  %q = call ptr (ptr, ...) @llvm.structured.gep.p0(ptr %p, i32 1)
  ret void
}
