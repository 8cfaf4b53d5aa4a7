; No order lets a variable hold its own address. It starts with a marker, which the kernel first replaces.
target triple = "spirv64"

@ring = internal addrspace(1) global { i32, ptr addrspace(1) } { i32 7, ptr addrspace(1) @ring }

define spir_kernel void @kernel() {
  %value = load i32, ptr addrspace(1) @ring
  ret void
}
