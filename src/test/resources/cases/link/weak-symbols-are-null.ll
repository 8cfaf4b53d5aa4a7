; FLAGS: --link
; OUT: 0 0
target triple = "spirv64"

@limit = extern_weak addrspace(1) global i32
declare extern_weak void @hook()

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %has.limit = icmp ne ptr addrspace(1) @limit, null
  %has.hook = icmp ne ptr @hook, null
  %first = zext i1 %has.limit to i32
  %second = zext i1 %has.hook to i32
  store i32 %first, ptr addrspace(1) %out
  %next = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %second, ptr addrspace(1) %next
  ret void
}
