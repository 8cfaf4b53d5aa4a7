target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@generic = addrspace(1) global i32 0
@local = addrspace(3) global i32 undef

define void @f() {
0:
  %value = load i32, ptr addrspace(4) addrspacecast (ptr addrspace(1) @generic to ptr addrspace(4)), align 4
  store i32 %value, ptr addrspace(3) @local, align 4
  ret void
}
