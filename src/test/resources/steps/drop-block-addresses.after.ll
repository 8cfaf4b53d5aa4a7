target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@literal = internal addrspace(1) constant { i32, ptr } { i32 16, ptr null }

define internal void @__f_block_invoke(ptr %block) {
0:
  ret void
}

define void @f(ptr %field) {
0:
  store ptr null, ptr %field, align 8
  call void @__f_block_invoke(ptr %field)
  ret void
}
