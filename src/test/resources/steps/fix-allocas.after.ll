target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define void @f(i32 %n) {
0:
  %count = and i32 %n, 15
  %bounded = alloca float, i32 15, align 4
  %1 = alloca i32, align 4
  %2 = addrspacecast ptr %1 to ptr addrspace(4)
  store i32 0, ptr addrspace(4) %2, align 4
  %plain = alloca i32, align 4
  ret void
}
