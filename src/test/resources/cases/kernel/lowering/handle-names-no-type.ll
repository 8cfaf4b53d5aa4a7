; REFUSES: SPIR-V has no type for target\("spirv.ForwardPointer"
target triple = "spirv64"

define spir_func void @take(target("spirv.ForwardPointer", i32, 5) %handle) {
  ret void
}
