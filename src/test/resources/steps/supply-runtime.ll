target triple = "spirv64"

@table = addrspace(1) constant [1 x ptr] [ptr @abort]
@__dso_handle = external addrspace(1) global i8

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %length) {
  %to = call ptr addrspace(1) @memcpy(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 8)
  call ptr addrspace(1) @__memset_chk(ptr addrspace(1) %to, i32 0, i64 %length, i64 8)
  %digit = call i32 @isdigit(i32 48)
  %bits = call i32 @__popcountdi2(i64 %length)
  %kept = call i32 @__popcountdi2(i64 %length) nobuiltin
  ret void
}

declare void @abort()
declare ptr addrspace(1) @memcpy(...)
declare ptr addrspace(1) @__memset_chk(ptr addrspace(1), i32, i64, i64)
declare i32 @isdigit(i32)
declare i32 @__popcountdi2(i64)
