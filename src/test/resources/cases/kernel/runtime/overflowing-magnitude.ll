; __absvsi2 traps on overflow, and writes nothing.
; OUT: 1 0xdeadbeef
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  store i32 1, ptr addrspace(1) %out
  call i32 @__absvsi2(i32 -2147483648)
  store <2 x i32> zeroinitializer, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @__absvsi2(i32)
