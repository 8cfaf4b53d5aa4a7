; A host that generates code may write a device address into it, beside the module's own.
; FLAGS: --physical-storage-buffers
; HAS: OpSwitch
target triple = "spirv64-unknown-vulkan1.3"

@own = internal addrspace(1) global i32 1

define spir_kernel void @test(i32 %which) {
  %first = icmp eq i32 %which, 0
  %bits = select i1 %first, i64 ptrtoint (ptr addrspace(1) @own to i64), i64 140737488355328
  %p = inttoptr i64 %bits to ptr addrspace(1)
  store i32 7, ptr addrspace(1) %p
  ret void
}
