; The slot becomes an index into a table of pointers.
target triple = "spirv-unknown-vulkan1.3-library"

@x = internal constant i32 77
@table = internal constant [1 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @x to i64), i64 ptrtoint (ptr @table to i64)) to i32)]

define i32 @f(i32 %offset) {
  %p = call ptr @llvm.load.relative.i32(ptr @table, i32 %offset)
  %value = load i32, ptr %p
  ret i32 %value
}
