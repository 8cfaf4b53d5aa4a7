target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@table = addrspace(2) constant [2 x i32] [i32 3, i32 5]
@counter = addrspace(1) global i32 0

define spir_kernel void @kernel(ptr addrspace(1) %out, i64 %i) {
0:
  %private = alloca i32, align 4
  %1 = getelementptr i32, ptr addrspace(2) @table, i64 %i
  %value = load i32, ptr addrspace(2) %1, align 4
  store i32 %value, ptr addrspace(1) @counter, align 4
  store i32 %value, ptr addrspace(1) %out, align 4
  store i32 %value, ptr %private, align 4
  ret void
}
