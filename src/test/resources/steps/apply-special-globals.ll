; In a kernel module, one new kernel calls the constructors by rising priority, and another calls the destructors.
target triple = "spirv64"

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 200, ptr @second, ptr null },
  { i32, ptr, ptr } { i32 100, ptr @first, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 100, ptr @last, ptr null }]

declare void @first()
declare void @second()
declare void @last()
