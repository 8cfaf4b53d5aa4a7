target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@0 = internal addrspace(10) global i32 undef

define internal void @set(<2 x i32> %0) {
1:
  store i32 7, ptr addrspace(10) @0, align 1
  ret void
}

define i32 @caller() {
0:
  call void @set(<2 x i32> <i32 0, i32 1>)
  %1 = load i32, ptr addrspace(10) @0, align 1
  ret i32 %1
}
