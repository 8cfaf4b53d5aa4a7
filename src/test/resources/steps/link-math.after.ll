target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-library"

define <2 x half> @roots(<2 x half> %x) {
0:
  %1 = extractelement <2 x half> %x, i32 0
  %2 = fpext half %1 to float
  %3 = call spir_func float @spirula_sqrt_float(float %2) noinline readnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8"
  %4 = extractelement <2 x half> %x, i32 1
  %5 = fpext half %4 to float
  %6 = call spir_func float @spirula_sqrt_float(float %5) noinline readnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8"
  %7 = fptrunc float %3 to half
  %8 = fptrunc float %6 to half
  %9 = insertelement <2 x half> poison, half %7, i32 0
  %10 = insertelement <2 x half> %9, half %8, i32 1
  %loose = call afn <2 x half> @llvm.sqrt(<2 x half> %10)
  ret <2 x half> %loose
}

define internal spir_func float @spirula_sqrt_float(float %0) noinline readnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" {
1:
  %2 = call i1 @llvm.is.fpclass(float %0, i32 384)
  %3 = bitcast float %0 to i32
  br i1 %2, label %7, label %4

4:
  %5 = icmp ugt i32 %3, -2147483648
  %6 = select i1 %5, float 0x7FF8000000000000, float %0
  br label %50

7:
  %8 = lshr i32 %3, 23
  %9 = or i32 %3, 1
  %10 = call i32 @llvm.ctlz(i32 %9, i1 true)
  %11 = call i32 @llvm.usub.sat(i32 %10, i32 8)
  %12 = shl i32 %3, %11
  %13 = and i32 %12, 8388607
  %14 = call i32 @llvm.umax(i32 %8, i32 1)
  %15 = sub nsw i32 %14, %11
  %16 = add nsw i32 %15, -127
  %17 = and i32 %16, 1
  %18 = add nuw nsw i32 %17, 23
  %19 = shl i32 %13, %18
  %20 = or disjoint i32 %13, 1065353216
  %21 = bitcast i32 %20 to float
  %22 = icmp eq i32 %17, 0
  %23 = select i1 %22, float 1.0, float 2.0
  %24 = fmul float %23, %21
  %25 = call float @llvm.sqrt(float %24)
  %26 = fmul float %25, 8388608.0
  %27 = fptoui float %26 to i32
  %28 = mul i32 %27, %27
  %29 = sub i32 %19, %28
  %30 = sitofp i32 %29 to float
  %31 = fmul float %26, 2.0
  %32 = fdiv float %30, %31
  %33 = call float @llvm.roundeven(float %32)
  %34 = fptosi float %33 to i32
  %35 = add i32 %34, %27
  %36 = mul i32 %35, %35
  %37 = sub i32 %19, %36
  %38 = icmp sgt i32 %37, %35
  %39 = zext i1 %38 to i32
  %40 = sub nsw i32 0, %35
  %41 = icmp sle i32 %37, %40
  %42 = sext i1 %41 to i32
  %43 = shl nsw i32 %16, 22
  %44 = and i32 %43, -8388608
  %45 = add i32 %44, 1056964608
  %46 = add i32 %45, %35
  %47 = add i32 %46, %39
  %48 = add i32 %47, %42
  %49 = bitcast i32 %48 to float
  br label %50

50:
  %51 = phi float [ %49, %7 ], [ %6, %4 ]
  ret float %51
}
