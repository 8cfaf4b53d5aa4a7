; __strcpy_chk traps on overflow, and writes nothing.
; OUT: 1 0xdeadbeef
target triple = "spirv64"

@text = private addrspace(2) constant [6 x i8] c"hello\00"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  store i32 1, ptr addrspace(1) %out
  call ptr addrspace(1) @__strcpy_chk(ptr addrspace(1) %out, ptr addrspace(2) @text, i64 5)
  store <2 x i32> zeroinitializer, ptr addrspace(1) %out, align 4
  ret void
}

declare ptr addrspace(1) @__strcpy_chk(ptr addrspace(1), ptr addrspace(2), i64)
