target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-library"

@x = internal constant i32 77
@table = internal constant [1 x i32] [i32 -2147483648]
@targets = internal addrspace(10) constant [1 x ptr] [ptr @x]

define i32 @f(i32 %offset) {
0:
  %1 = getelementptr i8, ptr @table, i32 %offset
  %2 = load i32, ptr %1, align 4
  %3 = add i32 %2, -2147483648
  %4 = icmp ult i32 %3, 1
  %5 = select i1 %4, i32 %3, i32 0
  %6 = mul i32 %5, 8
  %7 = getelementptr i8, ptr addrspace(10) @targets, i32 %6
  %8 = load ptr, ptr addrspace(10) %7, align 8
  %9 = call ptr @llvm.load.relative(ptr @table, i32 %offset)
  %10 = select i1 %4, ptr %8, ptr %9
  %value = load i32, ptr %10, align 4
  ret i32 %value
}
