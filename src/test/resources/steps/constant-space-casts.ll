; A cast from a known constant uses a copy in global memory. A cast from an unknown pointer stays.
target triple = "spirv64"

@table = addrspace(2) constant [2 x i32] [i32 3, i32 5]

define ptr addrspace(4) @known(i64 %i) {
  %element = getelementptr i32, ptr addrspace(2) @table, i64 %i
  %generic = addrspacecast ptr addrspace(2) %element to ptr addrspace(4)
  ret ptr addrspace(4) %generic
}

define ptr addrspace(4) @unknown(ptr addrspace(2) %p) {
  %generic = addrspacecast ptr addrspace(2) %p to ptr addrspace(4)
  ret ptr addrspace(4) %generic
}
