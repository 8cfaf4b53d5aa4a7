; ModuleID = 'filters.cl'
source_filename = "filters.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

%struct.Settings = type { float, float, i32, i8 }

@weights = local_unnamed_addr addrspace(2) constant [5 x float] [float 0x3FCD0E5600000000, float 0x3FC8E8A720000000, float 0x3FBF212D80000000, float 0x3FABB2FEC0000000, float 0x3F9096BBA0000000], align 4
@histogram.partial = internal addrspace(3) global [64 x i32] undef, align 4
@__const.tonemap.range = private unnamed_addr addrspace(2) constant [3 x <2 x float>] [<2 x float> <float 0.000000e+00, float 1.000000e+00>, <2 x float> <float 0.000000e+00, float 4.000000e+00>, <2 x float> <float 1.000000e+00, float 1.600000e+01>], align 8

; Function Attrs: convergent norecurse nounwind
define spir_kernel void @blur(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %1, ptr addrspace(2) noundef readonly align 4 captures(none) %2) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %4 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %5 = trunc i64 %4 to i32
  %6 = insertelement <2 x i32> poison, i32 %5, i64 0
  %7 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 1) #12
  %8 = trunc i64 %7 to i32
  %9 = insertelement <2 x i32> %6, i32 %8, i64 1
  %10 = tail call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0) #12
  %11 = icmp sgt i32 %10, %5
  br i1 %11, label %12, label %50

12:                                               ; preds = %3
  %13 = tail call spir_func i32 @_Z16get_image_height14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0) #12
  %14 = icmp sgt i32 %13, %8
  br i1 %14, label %15, label %50

15:                                               ; preds = %12
  %16 = getelementptr inbounds nuw i8, ptr addrspace(2) %2, i64 8
  %17 = load i32, ptr addrspace(2) %16, align 4, !tbaa !11
  %18 = tail call spir_func i32 @_Z3minii(i32 noundef %17, i32 noundef 4) #12
  %19 = icmp slt i32 %18, 0
  br i1 %19, label %22, label %20

20:                                               ; preds = %15
  %21 = sub nsw i32 0, %18
  br label %34

22:                                               ; preds = %34, %15
  %23 = phi <4 x float> [ zeroinitializer, %15 ], [ %47, %34 ]
  %24 = load float, ptr addrspace(2) %2, align 4, !tbaa !14
  %25 = insertelement <4 x float> poison, float %24, i64 0
  %26 = shufflevector <4 x float> %25, <4 x float> poison, <4 x i32> zeroinitializer
  %27 = fmul <4 x float> %23, %26
  %28 = getelementptr inbounds nuw i8, ptr addrspace(2) %2, i64 4
  %29 = load float, ptr addrspace(2) %28, align 4, !tbaa !15
  %30 = insertelement <4 x float> poison, float %29, i64 0
  %31 = shufflevector <4 x float> %30, <4 x float> poison, <4 x i32> zeroinitializer
  %32 = tail call spir_func <4 x float> @_Z3powDv4_fS_(<4 x float> noundef %27, <4 x float> noundef %31) #12
  %33 = tail call spir_func <4 x float> @_Z5clampDv4_fff(<4 x float> noundef %32, float noundef 0.000000e+00, float noundef 1.000000e+00) #12
  tail call spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %1, <2 x i32> noundef %9, <4 x float> noundef %33) #13
  br label %50

34:                                               ; preds = %20, %34
  %35 = phi i32 [ %48, %34 ], [ %21, %20 ]
  %36 = phi <4 x float> [ %47, %34 ], [ zeroinitializer, %20 ]
  %37 = tail call spir_func i32 @_Z3absi(i32 noundef %35) #12
  %38 = zext i32 %37 to i64
  %39 = getelementptr inbounds nuw float, ptr addrspace(2) @weights, i64 %38
  %40 = load float, ptr addrspace(2) %39, align 4, !tbaa !16
  %41 = insertelement <4 x float> poison, float %40, i64 0
  %42 = shufflevector <4 x float> %41, <4 x float> poison, <4 x i32> zeroinitializer
  %43 = tail call spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32 18) #14
  %44 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %35, i64 0
  %45 = add <2 x i32> %44, %9
  %46 = tail call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0, target("spirv.Sampler") %43, <2 x i32> noundef %45) #15
  %47 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %42, <4 x float> %46, <4 x float> %36)
  %48 = add i32 %35, 1
  %49 = icmp eq i32 %35, %18
  br i1 %49, label %22, label %34

50:                                               ; preds = %3, %12, %22
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define spir_func void @__clang_ocl_kern_imp_blur(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %1, ptr addrspace(2) noundef readonly align 4 captures(none) %2) local_unnamed_addr #1 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %4 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %5 = trunc i64 %4 to i32
  %6 = insertelement <2 x i32> poison, i32 %5, i64 0
  %7 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 1) #12
  %8 = trunc i64 %7 to i32
  %9 = insertelement <2 x i32> %6, i32 %8, i64 1
  %10 = tail call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0) #12
  %11 = icmp sgt i32 %10, %5
  br i1 %11, label %12, label %50

12:                                               ; preds = %3
  %13 = tail call spir_func i32 @_Z16get_image_height14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0) #12
  %14 = icmp sgt i32 %13, %8
  br i1 %14, label %15, label %50

15:                                               ; preds = %12
  %16 = getelementptr inbounds nuw i8, ptr addrspace(2) %2, i64 8
  %17 = load i32, ptr addrspace(2) %16, align 4, !tbaa !11
  %18 = tail call spir_func i32 @_Z3minii(i32 noundef %17, i32 noundef 4) #12
  %19 = icmp slt i32 %18, 0
  br i1 %19, label %22, label %20

20:                                               ; preds = %15
  %21 = sub nsw i32 0, %18
  br label %34

22:                                               ; preds = %34, %15
  %23 = phi <4 x float> [ zeroinitializer, %15 ], [ %47, %34 ]
  %24 = load float, ptr addrspace(2) %2, align 4, !tbaa !14
  %25 = insertelement <4 x float> poison, float %24, i64 0
  %26 = shufflevector <4 x float> %25, <4 x float> poison, <4 x i32> zeroinitializer
  %27 = fmul <4 x float> %23, %26
  %28 = getelementptr inbounds nuw i8, ptr addrspace(2) %2, i64 4
  %29 = load float, ptr addrspace(2) %28, align 4, !tbaa !15
  %30 = insertelement <4 x float> poison, float %29, i64 0
  %31 = shufflevector <4 x float> %30, <4 x float> poison, <4 x i32> zeroinitializer
  %32 = tail call spir_func <4 x float> @_Z3powDv4_fS_(<4 x float> noundef %27, <4 x float> noundef %31) #12
  %33 = tail call spir_func <4 x float> @_Z5clampDv4_fff(<4 x float> noundef %32, float noundef 0.000000e+00, float noundef 1.000000e+00) #12
  tail call spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %1, <2 x i32> noundef %9, <4 x float> noundef %33) #13
  br label %50

34:                                               ; preds = %20, %34
  %35 = phi i32 [ %48, %34 ], [ %21, %20 ]
  %36 = phi <4 x float> [ %47, %34 ], [ zeroinitializer, %20 ]
  %37 = tail call spir_func i32 @_Z3absi(i32 noundef %35) #12
  %38 = zext i32 %37 to i64
  %39 = getelementptr inbounds nuw float, ptr addrspace(2) @weights, i64 %38
  %40 = load float, ptr addrspace(2) %39, align 4, !tbaa !16
  %41 = insertelement <4 x float> poison, float %40, i64 0
  %42 = shufflevector <4 x float> %41, <4 x float> poison, <4 x i32> zeroinitializer
  %43 = tail call spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32 18) #14
  %44 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %35, i64 0
  %45 = add <2 x i32> %44, %9
  %46 = tail call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0, target("spirv.Sampler") %43, <2 x i32> noundef %45) #15
  %47 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %42, <4 x float> %46, <4 x float> %36)
  %48 = add i32 %35, 1
  %49 = icmp eq i32 %35, %18
  br i1 %49, label %22, label %34

50:                                               ; preds = %3, %12, %22
  ret void
}

; Function Attrs: convergent norecurse nounwind
define spir_kernel void @histogram(ptr addrspace(1) noundef align 1 %0, ptr addrspace(1) noundef align 4 %1, i32 noundef %2, ptr noundef readonly byval(%struct.Settings) align 4 captures(none) %3) local_unnamed_addr #0 !kernel_arg_addr_space !17 !kernel_arg_access_qual !18 !kernel_arg_type !19 !kernel_arg_base_type !19 !kernel_arg_type_qual !20 !reqd_work_group_size !21 {
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %6 = load i8, ptr %5, align 4
  %7 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #12
  %8 = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram.partial, i64 %7
  store i32 0, ptr addrspace(3) %8, align 4, !tbaa !3
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #13
  %9 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %10 = zext i32 %2 to i64
  %11 = icmp ult i64 %9, %10
  br i1 %11, label %12, label %26

12:                                               ; preds = %4, %12
  %13 = phi i64 [ %24, %12 ], [ %9, %4 ]
  %14 = tail call spir_func <4 x i8> @_Z6vload4mPU3AS1Kh(i64 noundef %13, ptr addrspace(1) noundef align 1 %0) #15
  %15 = tail call spir_func <4 x float> @_Z14convert_float4Dv4_h(<4 x i8> noundef %14) #12
  %16 = fmul <4 x float> %15, splat (float 3.906250e-03)
  %17 = tail call spir_func float @brightness(<4 x float> noundef %16, i8 noundef zeroext %6) #13
  %18 = fmul float %17, 6.400000e+01
  %19 = tail call spir_func zeroext i8 @_Z21convert_uchar_sat_rtzf(float noundef %18) #12
  %20 = zext i8 %19 to i64
  %21 = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram.partial, i64 %20
  %22 = tail call spir_func i32 @_Z10atomic_incPU3AS3Vj(ptr addrspace(3) noundef %21) #13
  %23 = tail call spir_func i64 @_Z15get_global_sizej(i32 noundef 0) #12
  %24 = add i64 %23, %13
  %25 = icmp ult i64 %24, %10
  br i1 %25, label %12, label %26

26:                                               ; preds = %12, %4
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #13
  %27 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %7
  %28 = load i32, ptr addrspace(3) %8, align 4, !tbaa !3
  %29 = tail call spir_func i32 @_Z10atomic_addPU3AS1Vjj(ptr addrspace(1) noundef %27, i32 noundef %28) #13
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define spir_func void @__clang_ocl_kern_imp_histogram(ptr addrspace(1) noundef align 1 %0, ptr addrspace(1) noundef align 4 %1, i32 noundef %2, ptr noundef readonly byval(%struct.Settings) align 4 captures(none) %3) local_unnamed_addr #1 !kernel_arg_addr_space !17 !kernel_arg_access_qual !18 !kernel_arg_type !19 !kernel_arg_base_type !19 !kernel_arg_type_qual !20 !reqd_work_group_size !21 {
  %5 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #12
  %6 = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram.partial, i64 %5
  store i32 0, ptr addrspace(3) %6, align 4, !tbaa !3
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #13
  %7 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %8 = zext i32 %2 to i64
  %9 = icmp ult i64 %7, %8
  br i1 %9, label %10, label %13

10:                                               ; preds = %4
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %12 = load i8, ptr %11, align 4, !tbaa !22
  br label %17

13:                                               ; preds = %17, %4
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #13
  %14 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %5
  %15 = load i32, ptr addrspace(3) %6, align 4, !tbaa !3
  %16 = tail call spir_func i32 @_Z10atomic_addPU3AS1Vjj(ptr addrspace(1) noundef %14, i32 noundef %15) #13
  ret void

17:                                               ; preds = %10, %17
  %18 = phi i64 [ %7, %10 ], [ %29, %17 ]
  %19 = tail call spir_func <4 x i8> @_Z6vload4mPU3AS1Kh(i64 noundef %18, ptr addrspace(1) noundef %0) #15
  %20 = tail call spir_func <4 x float> @_Z14convert_float4Dv4_h(<4 x i8> noundef %19) #12
  %21 = fmul <4 x float> %20, splat (float 3.906250e-03)
  %22 = tail call spir_func float @brightness(<4 x float> noundef %21, i8 noundef zeroext %12) #13
  %23 = fmul float %22, 6.400000e+01
  %24 = tail call spir_func zeroext i8 @_Z21convert_uchar_sat_rtzf(float noundef %23) #12
  %25 = zext i8 %24 to i64
  %26 = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram.partial, i64 %25
  %27 = tail call spir_func i32 @_Z10atomic_incPU3AS3Vj(ptr addrspace(3) noundef %26) #13
  %28 = tail call spir_func i64 @_Z15get_global_sizej(i32 noundef 0) #12
  %29 = add i64 %28, %18
  %30 = icmp ult i64 %29, %8
  br i1 %30, label %17, label %13
}

; Function Attrs: convergent nofree norecurse nounwind memory(argmem: readwrite)
define spir_kernel void @dither(ptr addrspace(1) noundef align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1, i64 noundef %2) local_unnamed_addr #2 !kernel_arg_addr_space !23 !kernel_arg_access_qual !24 !kernel_arg_type !25 !kernel_arg_base_type !26 !kernel_arg_type_qual !27 {
  %4 = alloca [8 x i32], align 4
  %5 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %6 = tail call spir_func i64 @_Z12get_group_idj(i32 noundef 0) #12
  %7 = urem i64 %6, 3
  %8 = getelementptr inbounds nuw %struct.Settings, ptr addrspace(1) %1, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %10 = load i32, ptr addrspace(1) %9, align 4, !tbaa !3
  %11 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 12
  %12 = load i8, ptr addrspace(1) %11, align 4, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #14
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(32) %4, i8 0, i64 32, i1 false)
  %13 = icmp sgt i32 %10, 0
  br i1 %13, label %14, label %32

14:                                               ; preds = %3
  %15 = lshr i64 %2, 32
  %16 = xor i64 %5, %15
  %17 = trunc i64 %16 to i32
  br label %18

18:                                               ; preds = %14, %18
  %19 = phi i32 [ %24, %18 ], [ %17, %14 ]
  %20 = phi i32 [ %30, %18 ], [ 0, %14 ]
  %21 = mul i32 %19, -1640531535
  %22 = tail call spir_func i32 @_Z6rotatejj(i32 noundef %21, i32 noundef 13) #12
  %23 = tail call i32 @llvm.fshl.i32(i32 %19, i32 %19, i32 7)
  %24 = xor i32 %22, %23
  %25 = and i32 %20, 7
  %26 = zext nneg i32 %25 to i64
  %27 = getelementptr inbounds nuw i32, ptr %4, i64 %26
  %28 = load i32, ptr %27, align 4, !tbaa !3
  %29 = add i32 %28, %24
  store i32 %29, ptr %27, align 4, !tbaa !3
  %30 = add nuw nsw i32 %20, 1
  %31 = icmp eq i32 %30, %10
  br i1 %31, label %32, label %18, !llvm.loop !29

32:                                               ; preds = %18, %3
  %33 = and i8 %12, 7
  %34 = zext nneg i8 %33 to i64
  %35 = getelementptr inbounds nuw i32, ptr %4, i64 %34
  %36 = load <4 x i8>, ptr %35, align 4, !tbaa !3
  %37 = and <4 x i8> %36, splat (i8 3)
  %38 = getelementptr inbounds nuw <4 x i8>, ptr addrspace(1) %0, i64 %5
  %39 = load <4 x i8>, ptr addrspace(1) %38, align 4, !tbaa !28
  %40 = shufflevector <4 x i8> %37, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %41 = tail call spir_func <4 x i8> @_Z7add_satDv4_hS_(<4 x i8> noundef %39, <4 x i8> noundef %40) #12
  %42 = icmp eq <4 x i8> %39, zeroinitializer
  %43 = sext <4 x i1> %42 to <4 x i8>
  %44 = tail call spir_func <4 x i8> @_Z6selectDv4_hS_Dv4_c(<4 x i8> noundef %41, <4 x i8> noundef %39, <4 x i8> noundef %43) #12
  store <4 x i8> %44, ptr addrspace(1) %38, align 4, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #14
  ret void
}

; Function Attrs: alwaysinline convergent nofree norecurse nounwind memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_dither(ptr addrspace(1) noundef align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1, i64 noundef %2) local_unnamed_addr #3 !kernel_arg_addr_space !23 !kernel_arg_access_qual !24 !kernel_arg_type !25 !kernel_arg_base_type !26 !kernel_arg_type_qual !27 {
  %4 = alloca [8 x i32], align 4
  %5 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %6 = tail call spir_func i64 @_Z12get_group_idj(i32 noundef 0) #12
  %7 = urem i64 %6, 3
  %8 = getelementptr inbounds nuw %struct.Settings, ptr addrspace(1) %1, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %10 = load i32, ptr addrspace(1) %9, align 4, !tbaa !3
  %11 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 12
  %12 = load i8, ptr addrspace(1) %11, align 4, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #14
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(32) %4, i8 0, i64 32, i1 false)
  %13 = icmp sgt i32 %10, 0
  br i1 %13, label %14, label %18

14:                                               ; preds = %3
  %15 = lshr i64 %2, 32
  %16 = xor i64 %5, %15
  %17 = trunc i64 %16 to i32
  br label %31

18:                                               ; preds = %31, %3
  %19 = and i8 %12, 7
  %20 = zext nneg i8 %19 to i64
  %21 = getelementptr inbounds nuw i32, ptr %4, i64 %20
  %22 = load <4 x i8>, ptr %21, align 4, !tbaa !3
  %23 = and <4 x i8> %22, splat (i8 3)
  %24 = getelementptr inbounds nuw <4 x i8>, ptr addrspace(1) %0, i64 %5
  %25 = load <4 x i8>, ptr addrspace(1) %24, align 4, !tbaa !28
  %26 = shufflevector <4 x i8> %23, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %27 = tail call spir_func <4 x i8> @_Z7add_satDv4_hS_(<4 x i8> noundef %25, <4 x i8> noundef %26) #12
  %28 = icmp eq <4 x i8> %25, zeroinitializer
  %29 = sext <4 x i1> %28 to <4 x i8>
  %30 = tail call spir_func <4 x i8> @_Z6selectDv4_hS_Dv4_c(<4 x i8> noundef %27, <4 x i8> noundef %25, <4 x i8> noundef %29) #12
  store <4 x i8> %30, ptr addrspace(1) %24, align 4, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #14
  ret void

31:                                               ; preds = %14, %31
  %32 = phi i32 [ %37, %31 ], [ %17, %14 ]
  %33 = phi i32 [ %43, %31 ], [ 0, %14 ]
  %34 = mul i32 %32, -1640531535
  %35 = tail call spir_func i32 @_Z6rotatejj(i32 noundef %34, i32 noundef 13) #12
  %36 = tail call i32 @llvm.fshl.i32(i32 %32, i32 %32, i32 7)
  %37 = xor i32 %35, %36
  %38 = and i32 %33, 7
  %39 = zext nneg i32 %38 to i64
  %40 = getelementptr inbounds nuw i32, ptr %4, i64 %39
  %41 = load i32, ptr %40, align 4, !tbaa !3
  %42 = add i32 %41, %37
  store i32 %42, ptr %40, align 4, !tbaa !3
  %43 = add nuw nsw i32 %33, 1
  %44 = icmp eq i32 %43, %10
  br i1 %44, label %18, label %31, !llvm.loop !29
}

; Function Attrs: convergent norecurse nounwind
define spir_kernel void @tonemap(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 2 %1, ptr addrspace(3) noundef align 4 captures(none) %2, float noundef %3) local_unnamed_addr #0 !kernel_arg_addr_space !31 !kernel_arg_access_qual !18 !kernel_arg_type !32 !kernel_arg_base_type !32 !kernel_arg_type_qual !33 {
  %5 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %6 = tail call spir_func <4 x float> @_Z6vload4mPU3AS1Kf(i64 noundef %5, ptr addrspace(1) noundef align 4 %0) #15
  %7 = tail call spir_func <4 x i32> @_Z5isnanDv4_f(<4 x float> noundef %6) #12
  %8 = tail call spir_func i32 @_Z3anyDv4_i(<4 x i32> noundef %7) #12
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %16

10:                                               ; preds = %4
  %11 = extractelement <4 x float> %6, i64 3
  %12 = tail call spir_func i32 @_Z5isinff(float noundef %11) #12
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %16

14:                                               ; preds = %10
  %15 = tail call spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float> noundef %6, float noundef 0.000000e+00) #12
  br label %16

16:                                               ; preds = %14, %10, %4
  %17 = phi <4 x float> [ %15, %14 ], [ zeroinitializer, %10 ], [ zeroinitializer, %4 ]
  %18 = tail call spir_func i32 @_Z8isfinitef(float noundef %3) #12
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %23, label %20

20:                                               ; preds = %16
  %21 = shufflevector <4 x float> %17, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %22 = tail call spir_func float @_Z6lengthDv3_f(<3 x float> noundef %21) #12
  br label %23

23:                                               ; preds = %16, %20
  %24 = phi float [ %22, %20 ], [ 1.000000e+00, %16 ]
  %25 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #12
  %26 = getelementptr inbounds nuw float, ptr addrspace(3) %2, i64 %25
  store float %24, ptr addrspace(3) %26, align 4, !tbaa !16
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #13
  %27 = tail call spir_func i64 @_Z14get_num_groupsj(i32 noundef 0) #12
  %28 = urem i64 %27, 3
  %29 = getelementptr inbounds nuw <2 x float>, ptr addrspace(2) @__const.tonemap.range, i64 %28
  %30 = load <2 x float>, ptr addrspace(2) %29, align 8, !tbaa !28
  %31 = tail call spir_func i64 @_Z14get_local_sizej(i32 noundef 0) #12
  %32 = getelementptr float, ptr addrspace(3) %2, i64 %31
  %33 = getelementptr i8, ptr addrspace(3) %32, i64 -4
  %34 = load float, ptr addrspace(3) %33, align 4, !tbaa !16
  %35 = extractelement <2 x float> %30, i64 0
  %36 = extractelement <2 x float> %30, i64 1
  %37 = tail call spir_func float @_Z5clampfff(float noundef %34, float noundef %35, float noundef %36) #12
  %38 = fneg <4 x float> %17
  %39 = insertelement <4 x float> poison, float %3, i64 0
  %40 = shufflevector <4 x float> %39, <4 x float> poison, <4 x i32> zeroinitializer
  %41 = fmul <4 x float> %40, %38
  %42 = tail call spir_func <4 x float> @_Z10native_expDv4_f(<4 x float> noundef %41) #12
  %43 = insertelement <4 x float> poison, float %37, i64 0
  %44 = shufflevector <4 x float> %43, <4 x float> poison, <4 x i32> zeroinitializer
  %45 = fdiv <4 x float> %17, %44, !fpmath !34
  %46 = tail call spir_func <4 x float> @_Z4sqrtDv4_f(<4 x float> noundef %45) #12, !fpmath !35
  %47 = tail call spir_func <4 x float> @_Z10smoothstepffDv4_f(float noundef 0.000000e+00, float noundef 1.000000e+00, <4 x float> noundef %17) #12
  %48 = tail call spir_func <4 x float> @_Z3mixDv4_fS_S_(<4 x float> noundef %42, <4 x float> noundef %46, <4 x float> noundef %47) #12
  tail call spir_func void @_Z7vstore4Dv4_fmPU3AS1f(<4 x float> noundef %48, i64 noundef %5, ptr addrspace(1) noundef align 4 %0) #13
  tail call spir_func void @_Z12vstore_half4Dv4_fmPU3AS1Dh(<4 x float> noundef %48, i64 noundef %5, ptr addrspace(1) noundef align 2 %1) #13
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define spir_func void @__clang_ocl_kern_imp_tonemap(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 2 %1, ptr addrspace(3) noundef align 4 captures(none) %2, float noundef %3) local_unnamed_addr #1 !kernel_arg_addr_space !31 !kernel_arg_access_qual !18 !kernel_arg_type !32 !kernel_arg_base_type !32 !kernel_arg_type_qual !33 {
  %5 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #12
  %6 = tail call spir_func <4 x float> @_Z6vload4mPU3AS1Kf(i64 noundef %5, ptr addrspace(1) noundef %0) #15
  %7 = tail call spir_func <4 x i32> @_Z5isnanDv4_f(<4 x float> noundef %6) #12
  %8 = tail call spir_func i32 @_Z3anyDv4_i(<4 x i32> noundef %7) #12
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %16

10:                                               ; preds = %4
  %11 = extractelement <4 x float> %6, i64 3
  %12 = tail call spir_func i32 @_Z5isinff(float noundef %11) #12
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %16

14:                                               ; preds = %10
  %15 = tail call spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float> noundef %6, float noundef 0.000000e+00) #12
  br label %16

16:                                               ; preds = %4, %10, %14
  %17 = phi <4 x float> [ %15, %14 ], [ zeroinitializer, %10 ], [ zeroinitializer, %4 ]
  %18 = tail call spir_func i32 @_Z8isfinitef(float noundef %3) #12
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %23, label %20

20:                                               ; preds = %16
  %21 = shufflevector <4 x float> %17, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %22 = tail call spir_func float @_Z6lengthDv3_f(<3 x float> noundef %21) #12
  br label %23

23:                                               ; preds = %16, %20
  %24 = phi float [ %22, %20 ], [ 1.000000e+00, %16 ]
  %25 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #12
  %26 = getelementptr inbounds nuw float, ptr addrspace(3) %2, i64 %25
  store float %24, ptr addrspace(3) %26, align 4, !tbaa !16
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #13
  %27 = tail call spir_func i64 @_Z14get_num_groupsj(i32 noundef 0) #12
  %28 = urem i64 %27, 3
  %29 = getelementptr inbounds nuw <2 x float>, ptr addrspace(2) @__const.tonemap.range, i64 %28
  %30 = load <2 x float>, ptr addrspace(2) %29, align 8, !tbaa !28
  %31 = tail call spir_func i64 @_Z14get_local_sizej(i32 noundef 0) #12
  %32 = getelementptr float, ptr addrspace(3) %2, i64 %31
  %33 = getelementptr i8, ptr addrspace(3) %32, i64 -4
  %34 = load float, ptr addrspace(3) %33, align 4, !tbaa !16
  %35 = extractelement <2 x float> %30, i64 0
  %36 = extractelement <2 x float> %30, i64 1
  %37 = tail call spir_func float @_Z5clampfff(float noundef %34, float noundef %35, float noundef %36) #12
  %38 = fneg <4 x float> %17
  %39 = insertelement <4 x float> poison, float %3, i64 0
  %40 = shufflevector <4 x float> %39, <4 x float> poison, <4 x i32> zeroinitializer
  %41 = fmul <4 x float> %40, %38
  %42 = tail call spir_func <4 x float> @_Z10native_expDv4_f(<4 x float> noundef %41) #12
  %43 = insertelement <4 x float> poison, float %37, i64 0
  %44 = shufflevector <4 x float> %43, <4 x float> poison, <4 x i32> zeroinitializer
  %45 = fdiv <4 x float> %17, %44, !fpmath !34
  %46 = tail call spir_func <4 x float> @_Z4sqrtDv4_f(<4 x float> noundef %45) #12, !fpmath !35
  %47 = tail call spir_func <4 x float> @_Z10smoothstepffDv4_f(float noundef 0.000000e+00, float noundef 1.000000e+00, <4 x float> noundef %17) #12
  %48 = tail call spir_func <4 x float> @_Z3mixDv4_fS_S_(<4 x float> noundef %42, <4 x float> noundef %46, <4 x float> noundef %47) #12
  tail call spir_func void @_Z7vstore4Dv4_fmPU3AS1f(<4 x float> noundef %48, i64 noundef %5, ptr addrspace(1) noundef %0) #13
  tail call spir_func void @_Z12vstore_half4Dv4_fmPU3AS1Dh(<4 x float> noundef %48, i64 noundef %5, ptr addrspace(1) noundef %1) #13
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i32 @_Z16get_image_height14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i32 @_Z3minii(i32 noundef, i32 noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i32 @_Z3absi(i32 noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(read)
declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x i32> noundef) local_unnamed_addr #6

declare spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32) local_unnamed_addr

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: convergent nounwind
declare spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1), <2 x i32> noundef, <4 x float> noundef) local_unnamed_addr #8

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x float> @_Z5clampDv4_fff(<4 x float> noundef, float noundef, float noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x float> @_Z3powDv4_fS_(<4 x float> noundef, <4 x float> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #5

; Function Attrs: convergent nounwind
declare spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #8

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x float> @_Z14convert_float4Dv4_h(<4 x i8> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(read)
declare spir_func <4 x i8> @_Z6vload4mPU3AS1Kh(i64 noundef, ptr addrspace(1) noundef) local_unnamed_addr #6

; Function Attrs: convergent nounwind
declare spir_func i32 @_Z10atomic_incPU3AS3Vj(ptr addrspace(3) noundef) local_unnamed_addr #8

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func zeroext i8 @_Z21convert_uchar_sat_rtzf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree noinline norecurse nounwind willreturn memory(none)
define internal spir_func float @brightness(<4 x float> noundef %0, i8 noundef zeroext %1) unnamed_addr #9 {
  switch i8 %1, label %9 [
    i8 0, label %3
    i8 1, label %5
    i8 2, label %7
  ]

3:                                                ; preds = %2
  %4 = extractelement <4 x float> %0, i64 0
  br label %12

5:                                                ; preds = %2
  %6 = extractelement <4 x float> %0, i64 1
  br label %12

7:                                                ; preds = %2
  %8 = extractelement <4 x float> %0, i64 2
  br label %12

9:                                                ; preds = %2
  %10 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %11 = tail call spir_func float @_Z3dotDv3_fS_(<3 x float> noundef %10, <3 x float> noundef <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>) #12
  br label %12

12:                                               ; preds = %9, %7, %5, %3
  %13 = phi float [ %11, %9 ], [ %4, %3 ], [ %6, %5 ], [ %8, %7 ]
  ret float %13
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z15get_global_sizej(i32 noundef) local_unnamed_addr #5

; Function Attrs: convergent nounwind
declare spir_func i32 @_Z10atomic_addPU3AS1Vjj(ptr addrspace(1) noundef, i32 noundef) local_unnamed_addr #8

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func float @_Z3dotDv3_fS_(<3 x float> noundef, <3 x float> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z12get_group_idj(i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #10

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i32 @_Z6rotatejj(i32 noundef, i32 noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x i8> @_Z6selectDv4_hS_Dv4_c(<4 x i8> noundef, <4 x i8> noundef, <4 x i8> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x i8> @_Z7add_satDv4_hS_(<4 x i8> noundef, <4 x i8> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(read)
declare spir_func <4 x float> @_Z6vload4mPU3AS1Kf(i64 noundef, ptr addrspace(1) noundef) local_unnamed_addr #6

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i32 @_Z3anyDv4_i(<4 x i32> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x i32> @_Z5isnanDv4_f(<4 x float> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i32 @_Z5isinff(float noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float> noundef, float noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i32 @_Z8isfinitef(float noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func float @_Z6lengthDv3_f(<3 x float> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z14get_num_groupsj(i32 noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func float @_Z5clampfff(float noundef, float noundef, float noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z14get_local_sizej(i32 noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x float> @_Z3mixDv4_fS_S_(<4 x float> noundef, <4 x float> noundef, <4 x float> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x float> @_Z10native_expDv4_f(<4 x float> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x float> @_Z4sqrtDv4_f(<4 x float> noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func <4 x float> @_Z10smoothstepffDv4_f(float noundef, float noundef, <4 x float> noundef) local_unnamed_addr #5

; Function Attrs: convergent nounwind
declare spir_func void @_Z7vstore4Dv4_fmPU3AS1f(<4 x float> noundef, i64 noundef, ptr addrspace(1) noundef) local_unnamed_addr #8

; Function Attrs: convergent nounwind
declare spir_func void @_Z12vstore_half4Dv4_fmPU3AS1Dh(<4 x float> noundef, i64 noundef, ptr addrspace(1) noundef) local_unnamed_addr #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #11

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #3 = { alwaysinline convergent nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { convergent mustprogress nofree nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { convergent mustprogress nofree noinline norecurse nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { convergent nounwind willreturn memory(none) }
attributes #13 = { convergent nounwind }
attributes #14 = { nounwind }
attributes #15 = { convergent nounwind willreturn memory(read) }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 1, i32 1, i32 2}
!8 = !{!"read_only", !"write_only", !"none"}
!9 = !{!"image2d_t", !"image2d_t", !"Settings*"}
!10 = !{!"", !"", !"const"}
!11 = !{!12, !4, i64 8}
!12 = !{!"", !13, i64 0, !13, i64 4, !4, i64 8, !5, i64 12}
!13 = !{!"float", !5, i64 0}
!14 = !{!12, !13, i64 0}
!15 = !{!12, !13, i64 4}
!16 = !{!13, !13, i64 0}
!17 = !{i32 1, i32 1, i32 0, i32 0}
!18 = !{!"none", !"none", !"none", !"none"}
!19 = !{!"uchar*", !"uint*", !"uint", !"Settings"}
!20 = !{!"const", !"", !"", !""}
!21 = !{i32 64, i32 1, i32 1}
!22 = !{!12, !5, i64 12}
!23 = !{i32 1, i32 1, i32 0}
!24 = !{!"none", !"none", !"none"}
!25 = !{!"uchar4*", !"Settings*", !"ulong"}
!26 = !{!"uchar __attribute__((ext_vector_type(4)))*", !"Settings*", !"ulong"}
!27 = !{!"", !"const", !""}
!28 = !{!5, !5, i64 0}
!29 = distinct !{!29, !30}
!30 = !{!"llvm.loop.unroll.disable"}
!31 = !{i32 1, i32 1, i32 3, i32 0}
!32 = !{!"float*", !"half*", !"float*", !"float"}
!33 = !{!"", !"", !"", !""}
!34 = !{float 2.500000e+00}
!35 = !{float 3.000000e+00}
