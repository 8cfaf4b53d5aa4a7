target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i8 @f(ptr addrspace(1) %p, i8 %v) {
0:
  %1 = ptrtoint ptr addrspace(1) %p to i64
  %2 = and i64 %1, 3
  %3 = sub i64 0, %2
  %4 = getelementptr i8, ptr addrspace(1) %p, i64 %3
  %5 = trunc i64 %2 to i32
  %6 = mul i32 %5, 8
  %7 = zext i8 %v to i32
  %8 = shl i32 %7, %6
  %9 = atomicrmw or ptr addrspace(1) %4, i32 %8 monotonic, align 4
  %10 = lshr i32 %9, %6
  %11 = trunc i32 %10 to i8
  ret i8 %11
}
