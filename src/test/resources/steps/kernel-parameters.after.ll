target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define spir_kernel void @kernel(ptr addrspace(1) %out, ptr byval({ [4 x i32] }) %array) {
0:
  %1 = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  call void @helper(ptr addrspace(4) %1)
  ret void
}

define void @helper(ptr addrspace(4) %out) {
0:
  ret void
}
