; A constant moves to constant memory, and a variable and a kernel's parameter to global memory. The alloca stays.
target triple = "spirv64"

@table = constant [2 x i32] [i32 3, i32 5]
@counter = global i32 0

define spir_kernel void @kernel(ptr %out, i64 %i) {
  %private = alloca i32
  %address = getelementptr i32, ptr @table, i64 %i
  %value = load i32, ptr %address
  store i32 %value, ptr @counter
  store i32 %value, ptr %out
  store i32 %value, ptr %private
  ret void
}
