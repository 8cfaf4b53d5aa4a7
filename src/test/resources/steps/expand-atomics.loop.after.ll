target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @f(ptr addrspace(1) %p, i32 %v) {
0:
  %1 = load atomic i32, ptr addrspace(1) %p monotonic, align 4
  br label %2

2:
  %3 = phi i32 [ %1, %0 ], [ %7, %2 ]
  %4 = and i32 %3, %v
  %5 = xor i32 %4, -1
  %6 = cmpxchg ptr addrspace(1) %p, i32 %3, i32 %5 seq_cst monotonic, align 4
  %7 = extractvalue { i32, i1 } %6, 0
  %8 = extractvalue { i32, i1 } %6, 1
  %9 = xor i1 %8, true
  br i1 %9, label %2, label %10

10:
  %add = atomicrmw add ptr addrspace(1) %p, i32 %3 seq_cst, align 4
  ret i32 %add
}
