; That another table is read by llvm.load.relative does not help one that a load reads, even in another function.
; REFUSES: :7:.*'@loaded' holds the distance to another variable
target triple = "spirv64-unknown-vulkan1.3"

@far = internal constant i32 77
@followed = internal constant i32 trunc (i64 sub (i64 ptrtoint (ptr @far to i64), i64 ptrtoint (ptr @followed to i64)) to i32)
@loaded = internal constant i32 trunc (i64 sub (i64 ptrtoint (ptr @far to i64), i64 ptrtoint (ptr @loaded to i64)) to i32)

define internal i32 @read(ptr %table) {
  %bytes = load i32, ptr %table
  ret i32 %bytes
}

define spir_kernel void @test(ptr addrspace(1) %out) {
  %p = call ptr @llvm.load.relative.i32(ptr @followed, i32 0)
  %x = load i32, ptr %p
  %bytes = call i32 @read(ptr @loaded)
  %sum = add i32 %x, %bytes
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
