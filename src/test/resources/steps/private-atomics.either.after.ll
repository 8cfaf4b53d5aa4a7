target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @f(ptr %variable, ptr addrspace(1) %buffer, i1 %which) {
0:
  %private = addrspacecast ptr %variable to ptr addrspace(4)
  %global = addrspacecast ptr addrspace(1) %buffer to ptr addrspace(4)
  %either = select i1 %which, ptr addrspace(4) %private, ptr addrspace(4) %global
  %1 = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit(ptr addrspace(4) %either)
  %2 = icmp ne ptr addrspace(1) %1, null
  %3 = call ptr addrspace(3) @llvm.spv.generic.cast.to.ptr.explicit.v1(ptr addrspace(4) %either)
  %4 = icmp ne ptr addrspace(3) %3, null
  %5 = or i1 %2, %4
  br i1 %5, label %6, label %8

6:
  %7 = atomicrmw add ptr addrspace(4) %either, i32 1 monotonic, align 4
  br label %11

8:
  %9 = load i32, ptr addrspace(4) %either, align 4
  %10 = add i32 %9, 1
  store i32 %10, ptr addrspace(4) %either, align 4
  br label %11

11:
  %12 = phi i32 [ %7, %6 ], [ %9, %8 ]
  ret i32 %12
}

declare ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit(ptr addrspace(4))
declare ptr addrspace(3) @llvm.spv.generic.cast.to.ptr.explicit.v1(ptr addrspace(4))
