; One function is read once for each choice of address spaces. The calls are through declarations without prototypes.
; IN: 0x00636261
; OUT: 3 2 1 4 0 1 0x00007978
target triple = "spirv64"

@constant = addrspace(2) constant [3 x i8] c"xy\00"
@local = internal addrspace(3) global [4 x i8] poison

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %private = alloca [8 x i8], align 8
  store i64 u0x61616161, ptr %private
  store i32 u0x61, ptr addrspace(3) @local, align 1
  %generic = addrspacecast ptr addrspace(1) %in to ptr addrspace(4)
  %a = call i32 @strlen(ptr addrspace(1) %in)
  %b = call i32 @strlen(ptr addrspace(2) @constant)
  %c = call i32 @strlen(ptr addrspace(3) @local)
  %d = call i32 @strlen(ptr %private)
  %e = call i32 @strncmp(ptr addrspace(4) %generic, ptr addrspace(3) @local, i32 1)
  %f = call i32 @strncmp(ptr addrspace(4) %generic, ptr %private, i32 3)
  %last = getelementptr i32, ptr addrspace(1) %out, i64 6
  %unused = call i32 @strncpy(ptr addrspace(1) %last, ptr addrspace(2) @constant, i32 4)
  %v0 = insertvalue [6 x i32] poison, i32 %a, 0
  %v1 = insertvalue [6 x i32] %v0, i32 %b, 1
  %v2 = insertvalue [6 x i32] %v1, i32 %c, 2
  %v3 = insertvalue [6 x i32] %v2, i32 %d, 3
  %v4 = insertvalue [6 x i32] %v3, i32 %e, 4
  %v5 = insertvalue [6 x i32] %v4, i32 %f, 5
  store [6 x i32] %v5, ptr addrspace(1) %out
  ret void
}

declare i32 @strlen(...)
declare i32 @strncmp(...)
declare i32 @strncpy(...)
