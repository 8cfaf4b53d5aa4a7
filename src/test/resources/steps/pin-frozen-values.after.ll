target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %out, i32 %amount) {
0:
  %1 = alloca i32, align 4
  store volatile i32 0, ptr %1, align 4
  %shifted = shl i32 1, %amount
  store volatile i32 %shifted, ptr %1, align 4
  %2 = load volatile i32, ptr %1, align 4
  %defined = freeze i32 %amount
  %sum = add i32 %2, %defined
  store i32 %sum, ptr addrspace(1) %out, align 4
  ret void
}
