; A pointer that is made of the module's own addresses has no case for device memory.
; FLAGS: --physical-storage-buffers
; LACKS: OpSwitch
; IN: 1
; OUT: 20
target triple = "spirv64-unknown-vulkan1.3"

@table = internal addrspace(2) constant [2 x i32] [i32 10, i32 20]
@places = internal addrspace(2) constant [2 x ptr addrspace(2)] [ptr addrspace(2) @table, ptr addrspace(2) getelementptr (i32, ptr addrspace(2) @table, i64 1)]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %index = load i32, ptr addrspace(1) %in
  %slot = getelementptr ptr addrspace(2), ptr addrspace(2) @places, i32 %index
  %p = load ptr addrspace(2), ptr addrspace(2) %slot
  %x = load i32, ptr addrspace(2) %p
  store i32 %x, ptr addrspace(1) %out
  ret void
}
