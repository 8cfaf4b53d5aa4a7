; A table of distances from itself, as LLVM makes of a table of pointers.
; IN: 4
; OUT: 0x4e
target triple = "spirv64"

@first = internal constant i32 77
@second = internal constant i32 78
@table = internal constant [2 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @first to i64), i64 ptrtoint (ptr @table to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @second to i64), i64 ptrtoint (ptr @table to i64)) to i32)]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %p = call ptr @llvm.load.relative.i32(ptr @table, i32 %x0)
  %v = load i32, ptr %p
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %v, ptr addrspace(1) %out0, align 4
  ret void
}
