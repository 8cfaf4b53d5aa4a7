; What the optimizer makes of printf is printf again.
; HAS: printf
; IN: 0x10a
; OUT: 10
target triple = "spirv64"

@empty = private addrspace(1) constant [1 x i8] zeroinitializer
@format = private addrspace(1) constant [3 x i8] c"%c\00"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %character = load i32, ptr addrspace(1) %in
  %put = call i32 @putchar(i32 %character)
  store i32 %put, ptr addrspace(1) %out
  %line = call i32 @puts(ptr addrspace(4) addrspacecast (ptr addrspace(1) @empty to ptr addrspace(4)))
  %checked = call i32 (i32, ptr addrspace(1), ...) @__printf_chk(i32 1, ptr addrspace(1) @format, i32 10)
  ret void
}

declare i32 @putchar(i32)
declare i32 @puts(ptr addrspace(4))
declare i32 @__printf_chk(i32, ptr addrspace(1), ...)
