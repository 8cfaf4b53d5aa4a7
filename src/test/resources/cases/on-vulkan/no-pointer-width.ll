; The message gives both ways out: a kernel's triple, and a shader's attribute.
; REFUSES: spirv64-unknown-vulkan1\.3.*hlsl\.shader
target triple = "spirv-unknown-vulkan1.3-compute"

define spir_kernel void @test() {
  ret void
}
