; A table that is chosen and passed on its way to llvm.load.relative, and a distance within one variable, which any load
; may read.
; IN: 1
; OUT: 88 8
target triple = "spirv64-unknown-vulkan1.3"

@near = internal constant i32 77
@far = internal constant [3 x i32] [i32 88, i32 0, i32 0]
@first = internal constant i32 trunc (i64 sub (i64 ptrtoint (ptr @near to i64), i64 ptrtoint (ptr @first to i64)) to i32)
@second = internal constant i32 trunc (i64 sub (i64 ptrtoint (ptr @far to i64), i64 ptrtoint (ptr @second to i64)) to i32)
@length = internal constant i32 trunc (i64 sub (i64 ptrtoint (ptr getelementptr (i8, ptr @far, i64 8) to i64), i64 ptrtoint (ptr @far to i64)) to i32)

define internal i32 @follow(ptr %table) {
  %p = call ptr @llvm.load.relative.i32(ptr %table, i32 0)
  %x = load i32, ptr %p
  ret i32 %x
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %which = load i32, ptr addrspace(1) %in
  %isFirst = icmp eq i32 %which, 0
  %table = select i1 %isFirst, ptr @first, ptr @second
  %x = call i32 @follow(ptr %table)
  store i32 %x, ptr addrspace(1) %out
  %bytes = load i32, ptr @length
  %next = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %bytes, ptr addrspace(1) %next
  ret void
}
