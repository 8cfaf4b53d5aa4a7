; The work-items of @user fill the variable together, and wait at a barrier. @other does not reach it, and stays.
target triple = "spirv64"

@table = internal addrspace(3) global [3 x i32] [i32 1, i32 2, i32 3]
@scratch = internal addrspace(3) global i32 undef

define spir_kernel void @user() {
  %value = load i32, ptr addrspace(3) @table
  ret void
}

define spir_kernel void @other() {
  store i32 0, ptr addrspace(3) @scratch
  ret void
}
