; Vulkan leaves srem of a negative number and the root of one undefined. A root with afn may be undefined, and stays.
target triple = "spirv-unknown-vulkan1.3-library"

define i32 @remainder(i32 %a, i32 %b) {
  %rest = srem i32 %a, %b
  ret i32 %rest
}

define float @roots(float %x) {
  %exact = call float @llvm.sqrt.f32(float %x)
  %loose = call afn float @llvm.sqrt.f32(float %exact)
  ret float %loose
}
