target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

define ptr addrspace(4) @f(ptr addrspace(2) %p) addrspace(4) {
0:
  %1 = ptrtoint ptr addrspace(2) %p to i64
  %2 = inttoptr i64 %1 to ptr addrspace(1)
  %3 = addrspacecast ptr addrspace(1) %2 to ptr addrspace(4)
  ret ptr addrspace(4) %3
}
