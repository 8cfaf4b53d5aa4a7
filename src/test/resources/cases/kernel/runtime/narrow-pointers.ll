; A target with 32-bit pointers needs no 64-bit integers.
; LACKS: Int64
target triple = "spirv32"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %length = call i32 @strlen(ptr addrspace(1) %in)
  %found = call ptr addrspace(1) @strstr(ptr addrspace(1) %in, ptr addrspace(1) %out)
  %end = call ptr addrspace(1) @mempcpy(ptr addrspace(1) %out, ptr addrspace(1) %found, i32 %length)
  %number = call i32 @atol(ptr addrspace(1) %end)
  %real = sitofp i32 %number to float
  call void @__divsc3(ptr addrspace(1) %out, float %real, float 1.0, float 2.0, float %real)
  call void @__mulsc3(ptr addrspace(1) %in, float %real, float 1.0, float 2.0, float %real)
  ret void
}

declare i32 @strlen(ptr addrspace(1))
declare ptr addrspace(1) @strstr(ptr addrspace(1), ptr addrspace(1))
declare ptr addrspace(1) @mempcpy(ptr addrspace(1), ptr addrspace(1), i32)
declare i32 @atol(ptr addrspace(1))
declare void @__divsc3(ptr addrspace(1), float, float, float, float)
declare void @__mulsc3(ptr addrspace(1), float, float, float, float)
