target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %buffer) {
0:
  %variable = alloca i32, align 4
  %private = addrspacecast ptr %variable to ptr addrspace(4)
  %global = addrspacecast ptr addrspace(1) %buffer to ptr addrspace(4)
  %1 = load i32, ptr addrspace(4) %private, align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr addrspace(4) %private, align 4
  %atomic = atomicrmw add ptr addrspace(4) %global, i32 %1 monotonic, align 4
  ret void
}
