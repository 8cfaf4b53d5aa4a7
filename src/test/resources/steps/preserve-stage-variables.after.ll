target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@listed = external addrspace(7) global float, !spirula.preserved !0
@unlisted = external addrspace(7) global float
@private = internal addrspace(10) global float 0.0
@llvm.compiler.used = appending global [2 x ptr] [ptr addrspacecast (ptr addrspace(7) @listed to ptr), ptr addrspacecast (ptr addrspace(10) @private to ptr)]

!0 = !{}
