target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@table = addrspace(2) constant [2 x i32] [i32 3, i32 5]
@0 = private addrspace(1) constant [2 x i32] [i32 3, i32 5]

define ptr addrspace(4) @known(i64 %i) {
0:
  %element = getelementptr i32, ptr addrspace(2) @table, i64 %i
  %1 = getelementptr i32, ptr addrspace(1) @0, i64 %i
  %2 = addrspacecast ptr addrspace(1) %1 to ptr addrspace(4)
  ret ptr addrspace(4) %2
}

define ptr addrspace(4) @unknown(ptr addrspace(2) %p) {
0:
  %generic = addrspacecast ptr addrspace(2) %p to ptr addrspace(4)
  ret ptr addrspace(4) %generic
}
