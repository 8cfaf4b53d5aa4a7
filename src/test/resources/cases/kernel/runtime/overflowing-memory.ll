; __memset_chk traps on overflow, and writes nothing.
; OUT: 1 0xdeadbeef
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  store i32 1, ptr addrspace(1) %out
  call ptr addrspace(1) @__memset_chk(ptr addrspace(1) %out, i32 0, i64 9, i64 8)
  store <2 x i32> zeroinitializer, ptr addrspace(1) %out, align 4
  ret void
}

declare ptr addrspace(1) @__memset_chk(ptr addrspace(1), i32, i64, i64)
