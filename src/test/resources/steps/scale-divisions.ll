; Vulkan's division is accurate only for divisors up to 2^126. Fast math and small constants need no care.
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @f(ptr addrspace(1) %p, float %x, float %y) {
  %a = fdiv float %x, %y
  %b = fdiv fast float %a, %y
  %c = fdiv float %b, 3.0
  store float %c, ptr addrspace(1) %p
  ret void
}
