target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@tile = addrspace(3) global [64 x i32] undef
@seeded = addrspace(3) global i32 7
@private = addrspace(10) global i32 0

!llvm.ident = !{!0}

!0 = !{!"clang version 22.1.0"}
