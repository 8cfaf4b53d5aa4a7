target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @second, ptr null }, { i32, ptr, ptr } { i32 100, ptr @first, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 100, ptr @last, ptr null }]

declare void @first()

declare void @second()

declare void @last()

define spir_kernel void @spirv$device$init() {
0:
  call void @first()
  call void @second()
  ret void
}

define spir_kernel void @spirv$device$fini() {
0:
  call void @last()
  ret void
}
