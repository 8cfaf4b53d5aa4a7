; REFUSES: needs a format that is a literal or in constant memory, or --spirv-ext=\+SPV_EXT_relaxed_printf_string_address_space
target triple = "spirv64"

declare i32 @printf(ptr addrspace(1), ...)

define spir_kernel void @test(ptr addrspace(1) %format) {
  call i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) %format)
  ret void
}
