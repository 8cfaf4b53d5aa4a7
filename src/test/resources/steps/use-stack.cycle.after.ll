target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @sum(i32 %n) {
0:
  %1 = alloca [4096 x i32], align 4
  %2 = call i32 @sum.cycle(i32 %n, ptr %1, i32 0)
  ret i32 %2
}

define internal i32 @sum.cycle(i32 %0, ptr %1, i32 %2) {
3:
  %4 = alloca i32, align 4
  store i32 %2, ptr %4, align 4
  %5 = alloca i32, align 4
  %6 = load i32, ptr %4, align 4
  %7 = add i32 %6, 3
  %8 = and i32 %7, -4
  %9 = add i32 %8, 4
  %10 = icmp ugt i32 %9, 16384
  br i1 %10, label %11, label %12

11:
  call void @llvm.trap()
  br label %12

12:
  store i32 %9, ptr %4, align 4
  %13 = load i32, ptr %4, align 4
  %14 = add i32 %13, -4
  %15 = getelementptr i8, ptr %1, i32 %14
  store i32 0, ptr %15, align 4
  br label %16

16:
  %17 = phi i32 [ 1, %12 ], [ %31, %leaf ], [ 1, %more ], [ %45, %35 ]
  %18 = phi i32 [ %0, %12 ], [ 0, %leaf ], [ %less, %more ], [ %all, %35 ]
  switch i32 %17, label %46 [
    i32 1, label %19
    i32 2, label %35
  ]

19:
  %20 = load i32, ptr %4, align 4
  %21 = add i32 %20, 8
  %22 = icmp ugt i32 %21, 16384
  br i1 %22, label %23, label %24

23:
  call void @llvm.trap()
  br label %24

24:
  store i32 %21, ptr %4, align 4
  store i32 %20, ptr %5, align 4
  %25 = load i32, ptr %5, align 4
  %26 = getelementptr i8, ptr %1, i32 %25
  store i32 %18, ptr %26, align 4
  %done = icmp eq i32 %18, 0
  br i1 %done, label %leaf, label %more

leaf:
  %27 = load i32, ptr %5, align 4
  store i32 %27, ptr %4, align 4
  %28 = load i32, ptr %4, align 4
  %29 = add i32 %28, -4
  %30 = getelementptr i8, ptr %1, i32 %29
  %31 = load i32, ptr %30, align 4
  br label %16

more:
  %less = sub i32 %18, 1
  %32 = load i32, ptr %4, align 4
  %33 = add i32 %32, -4
  %34 = getelementptr i8, ptr %1, i32 %33
  store i32 2, ptr %34, align 4
  br label %16

35:
  %36 = load i32, ptr %4, align 4
  %37 = add i32 %36, -8
  store i32 %37, ptr %5, align 4
  %38 = load i32, ptr %5, align 4
  %39 = getelementptr i8, ptr %1, i32 %38
  %40 = load i32, ptr %39, align 4
  %all = add i32 %18, %40
  %41 = load i32, ptr %5, align 4
  store i32 %41, ptr %4, align 4
  %42 = load i32, ptr %4, align 4
  %43 = add i32 %42, -4
  %44 = getelementptr i8, ptr %1, i32 %43
  %45 = load i32, ptr %44, align 4
  br label %16

46:
  ret i32 %18
}
