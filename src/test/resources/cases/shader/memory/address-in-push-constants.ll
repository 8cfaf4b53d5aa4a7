; A pointer in the push constants is a device address.
; REFUSES: comes from memory that the host wrote
target triple = "spirv-unknown-vulkan1.3-compute"

@constants = external addrspace(13) global { ptr addrspace(1) }

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %p = load ptr addrspace(1), ptr addrspace(13) @constants
  store i32 7, ptr addrspace(1) %p
  ret void
}
