; A cast back to the pointer's own space gives the pointer, and one to another space gives null. An unknown pointer stays.
target triple = "spirv64"

declare ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit.p1(ptr addrspace(4))
declare void @use(ptr addrspace(1), ptr addrspace(1), ptr addrspace(1))

define void @f(ptr addrspace(1) %global, ptr addrspace(3) %local, ptr addrspace(4) %unknown) {
  %from_global = addrspacecast ptr addrspace(1) %global to ptr addrspace(4)
  %from_local = addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
  %same = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit.p1(ptr addrspace(4) %from_global)
  %null = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit.p1(ptr addrspace(4) %from_local)
  %kept = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit.p1(ptr addrspace(4) %unknown)
  call void @use(ptr addrspace(1) %same, ptr addrspace(1) %null, ptr addrspace(1) %kept)
  ret void
}
