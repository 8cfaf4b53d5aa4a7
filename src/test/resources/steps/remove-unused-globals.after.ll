target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@exported = addrspace(1) global i32 0
@reached = internal addrspace(1) global i32 0

define internal spir_kernel void @kernel() {
0:
  store i32 1, ptr addrspace(1) @reached, align 4
  ret void
}
