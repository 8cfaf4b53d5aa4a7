target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@counter = addrspace(1) global i32 0

define void @clear(ptr addrspace(4) %p) {
0:
  store i32 0, ptr addrspace(4) %p, align 4
  ret void
}

define void @f() {
0:
  %1 = alloca i32, align 4
  %2 = addrspacecast ptr %1 to ptr addrspace(4)
  %3 = addrspacecast ptr addrspace(1) @counter to ptr addrspace(4)
  call void @clear(ptr addrspace(4) %3)
  call void @clear(ptr addrspace(4) %2)
  ret void
}
