target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare void @use(ptr addrspace(1), ptr addrspace(1), ptr addrspace(1))

define void @f(ptr addrspace(1) %global, ptr addrspace(3) %local, ptr addrspace(4) %unknown) {
0:
  %from_global = addrspacecast ptr addrspace(1) %global to ptr addrspace(4)
  %from_local = addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
  %kept = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit(ptr addrspace(4) %unknown)
  call void @use(ptr addrspace(1) %global, ptr addrspace(1) null, ptr addrspace(1) %kept)
  ret void
}

declare ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit(ptr addrspace(4))
