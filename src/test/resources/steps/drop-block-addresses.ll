; The address of a block's function becomes null in an initializer and in a store. The direct call stays.
target triple = "spirv64"

@literal = internal addrspace(1) constant { i32, ptr } { i32 16, ptr @__f_block_invoke }

define internal void @__f_block_invoke(ptr %block) {
  ret void
}

define void @f(ptr %field) {
  store ptr @__f_block_invoke, ptr %field
  call void @__f_block_invoke(ptr %field)
  ret void
}
