target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define internal void @take(i32 %n, ptr %0, i32 %1) {
2:
  %3 = alloca i32, align 4
  store i32 %1, ptr %3, align 4
  %4 = icmp ugt i32 %n, 4096
  %5 = mul i32 %n, 4
  %6 = load i32, ptr %3, align 4
  %7 = add i32 %6, 3
  %8 = and i32 %7, -4
  %9 = add i32 %8, %5
  %10 = icmp ugt i32 %9, 16384
  %11 = or i1 %4, %10
  br i1 %11, label %12, label %13

12:
  call void @llvm.trap()
  br label %13

13:
  store i32 %9, ptr %3, align 4
  %14 = getelementptr i8, ptr %0, i32 %8
  store float 1.0, ptr %14, align 4
  ret void
}

define spir_kernel void @test(i32 %n) {
0:
  %1 = alloca [4096 x i32], align 4
  call void @take(i32 %n, ptr %1, i32 0)
  ret void
}
