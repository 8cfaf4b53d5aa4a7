target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @f(<2 x i32> %v, ptr addrspace(1) %p, <2 x i1> %mask) {
0:
  %1 = extractelement <2 x i32> %v, i32 0
  %2 = extractelement <2 x i32> %v, i32 1
  %3 = add i32 %1, %2
  %4 = extractelement <2 x i1> %mask, i32 0
  br i1 %4, label %5, label %7

5:
  %6 = extractelement <2 x i32> %v, i32 0
  store i32 %6, ptr addrspace(1) %p, align 8
  br label %7

7:
  %8 = extractelement <2 x i1> %mask, i32 1
  br i1 %8, label %9, label %12

9:
  %10 = extractelement <2 x i32> %v, i32 1
  %11 = getelementptr i8, ptr addrspace(1) %p, i64 4
  store i32 %10, ptr addrspace(1) %11, align 4
  br label %12

12:
  ret i32 %3
}
