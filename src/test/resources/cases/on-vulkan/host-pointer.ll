; Only a device address can be followed out of a buffer.
; REFUSES: :8:.*compile with --physical-storage-buffers
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %p = load ptr addrspace(1), ptr addrspace(1) %in
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1
  %x = load i32, ptr addrspace(1) %q
  store i32 %x, ptr addrspace(1) %out
  ret void
}
