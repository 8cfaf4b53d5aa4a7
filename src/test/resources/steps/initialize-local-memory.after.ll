target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@table = internal addrspace(3) global [3 x i32] undef
@scratch = internal addrspace(3) global i32 undef
@0 = private addrspace(2) constant [3 x i32] [i32 1, i32 2, i32 3], align 4

define spir_kernel void @user() {
0:
  call void @spirula.initialize.user()
  %value = load i32, ptr addrspace(3) @table, align 4
  ret void
}

define spir_kernel void @other() {
0:
  store i32 0, ptr addrspace(3) @scratch, align 4
  ret void
}

define internal void @spirula.initialize.user() {
0:
  %1 = call <3 x i64> @__spirv_BuiltInLocalInvocationId_R0()
  %2 = extractelement <3 x i64> %1, i32 0
  %3 = trunc i64 %2 to i32
  %4 = mul i32 %3, 1
  %5 = add i32 0, %4
  %6 = call <3 x i64> @__spirv_BuiltInWorkgroupSize_R0()
  %7 = extractelement <3 x i64> %6, i32 0
  %8 = trunc i64 %7 to i32
  %9 = mul i32 1, %8
  %10 = call <3 x i64> @__spirv_BuiltInLocalInvocationId_R0()
  %11 = extractelement <3 x i64> %10, i32 1
  %12 = trunc i64 %11 to i32
  %13 = mul i32 %12, %9
  %14 = add i32 %5, %13
  %15 = call <3 x i64> @__spirv_BuiltInWorkgroupSize_R0()
  %16 = extractelement <3 x i64> %15, i32 1
  %17 = trunc i64 %16 to i32
  %18 = mul i32 %9, %17
  %19 = call <3 x i64> @__spirv_BuiltInLocalInvocationId_R0()
  %20 = extractelement <3 x i64> %19, i32 2
  %21 = trunc i64 %20 to i32
  %22 = mul i32 %21, %18
  %23 = add i32 %14, %22
  %24 = call <3 x i64> @__spirv_BuiltInWorkgroupSize_R0()
  %25 = extractelement <3 x i64> %24, i32 2
  %26 = trunc i64 %25 to i32
  %27 = mul i32 %18, %26
  %28 = sub i32 %27, %23
  %29 = add i32 %28, 2
  %30 = udiv i32 %29, %27
  %31 = icmp ne i32 0, %30
  br i1 %31, label %32, label %43

32:
  br label %33

33:
  %34 = phi i32 [ 0, %32 ], [ %35, %33 ]
  %35 = add i32 %34, 1
  %36 = mul i32 %34, %27
  %37 = add i32 %23, %36
  %38 = getelementptr i32, ptr addrspace(2) @0, i32 %37
  %39 = load i32, ptr addrspace(2) %38, align 4
  %40 = getelementptr i32, ptr addrspace(3) @table, i32 %37
  store i32 %39, ptr addrspace(3) %40, align 4
  %41 = icmp ne i32 %35, %30
  br i1 %41, label %33, label %42

42:
  br label %43

43:
  call void @__spirv_ControlBarrier_R0(i32 2, i32 2, i32 264)
  ret void
}

declare <3 x i64> @__spirv_BuiltInLocalInvocationId_R0()
declare <3 x i64> @__spirv_BuiltInWorkgroupSize_R0()
declare void @__spirv_ControlBarrier_R0(i32, i32, i32)
