target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@odd = addrspace(1) global i32 70000, align 4
@mixed = addrspace(1) global { i8, [2 x i64] } { i8 1, [2 x i64] [i64 2, i64 1] }, align 8
@legal = addrspace(1) global i32 1
