target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define spir_kernel void @k(i32 %odd, ptr align 4 byval({ [2 x i32] }) %array, ptr addrspace(1) %out) {
0:
  %1 = trunc i32 %odd to i24
  %2 = load [2 x i32], ptr %array, align 4
  store i24 %1, ptr addrspace(1) %out, align 4
  store [2 x i32] %2, ptr addrspace(1) %out, align 4
  ret void
}
