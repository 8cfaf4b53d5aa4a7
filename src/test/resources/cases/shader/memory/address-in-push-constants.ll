; Pointers in the push constants are device addresses, and so is one that is stored there and read back.
; HAS: OpMemoryModel PhysicalStorageBuffer64
; IN: 2 0 0x11223344 0 0 0
; OUT: 0x11223344 0x33
target triple = "spirv-unknown-vulkan1.3-compute"

@constants = external addrspace(13) global { ptr addrspace(1), ptr addrspace(1) }

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out = load ptr addrspace(1), ptr addrspace(13) @constants
  %in = load ptr addrspace(1), ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @constants, i32 8)
  %index = load i32, ptr addrspace(1) %in
  %element = getelementptr i32, ptr addrspace(1) %in, i32 %index
  %link = getelementptr i64, ptr addrspace(1) %in, i32 %index
  store ptr addrspace(1) %element, ptr addrspace(1) %link
  %again = load ptr addrspace(1), ptr addrspace(1) %link
  %word = load i32, ptr addrspace(1) %again
  store i32 %word, ptr addrspace(1) %out
  %inside = getelementptr i8, ptr addrspace(1) %again, i32 1
  %byte = load i8, ptr addrspace(1) %inside
  %wide = zext i8 %byte to i32
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %wide, ptr addrspace(1) %out1
  ret void
}
