target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare void @llvm.memcpy.element.unordered.atomic.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i32)

define void @f(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %bytes) {
0:
  %1 = lshr i64 %bytes, 2
  %2 = icmp ne i64 0, %1
  br i1 %2, label %3, label %12

3:
  br label %4

4:
  %5 = phi i64 [ 0, %3 ], [ %6, %4 ]
  %6 = add i64 %5, 1
  %7 = getelementptr i32, ptr addrspace(1) %from, i64 %5
  %8 = load atomic i32, ptr addrspace(1) %7 unordered, align 4
  %9 = getelementptr i32, ptr addrspace(1) %to, i64 %5
  store atomic i32 %8, ptr addrspace(1) %9 unordered, align 4
  %10 = icmp ne i64 %6, %1
  br i1 %10, label %4, label %11

11:
  br label %12

12:
  ret void
}
