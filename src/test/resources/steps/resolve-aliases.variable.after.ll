target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@storage = internal addrspace(1) global i32 0, !spirv.Decorations !0

define i32 @read() {
0:
  %value = load i32, ptr addrspace(1) @storage, align 4
  ret i32 %value
}

!0 = !{!1}
!1 = !{i32 41, !"counter", i32 0}
