; A pointer to one of two constant tables, or null, can become generic.
; IN: 3
; OUT: 0x3
target triple = "spirv64"

@first = addrspace(2) constant [2 x i32] [i32 1, i32 2]
@second = addrspace(2) constant [2 x i32] [i32 3, i32 4]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %large = icmp ugt i32 %x0, 2
  %table = select i1 %large, ptr addrspace(2) @second, ptr addrspace(2) @first
  %any = icmp ne i32 %x0, 0
  %p = select i1 %any, ptr addrspace(2) %table, ptr addrspace(2) null
  %generic = addrspacecast ptr addrspace(2) %p to ptr addrspace(4)
  %v = load i32, ptr addrspace(4) %generic
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %v, ptr addrspace(1) %out0, align 4
  ret void
}
