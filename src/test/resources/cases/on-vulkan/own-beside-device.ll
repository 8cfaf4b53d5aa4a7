; Of two pointers of one type in variables, only one can be the device's. An access through the other needs no switch.
; FLAGS: --physical-storage-buffers
; LACKS: OpSwitch[\s\S]*OpSwitch
; OUT: 7
target triple = "spirv64-unknown-vulkan1.3"

@seven = internal addrspace(1) global i32 7
@own = internal addrspace(1) global ptr addrspace(1) @seven
@kept = internal addrspace(1) global ptr addrspace(1) null

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  store ptr addrspace(1) %out, ptr addrspace(1) @kept
  %p = load ptr addrspace(1), ptr addrspace(1) @own
  %x = load i32, ptr addrspace(1) %p
  %q = load ptr addrspace(1), ptr addrspace(1) @kept
  store i32 %x, ptr addrspace(1) %q
  ret void
}
