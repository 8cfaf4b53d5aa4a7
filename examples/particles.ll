; ModuleID = 'particles.hlsl'
source_filename = "particles.hlsl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

%__cblayout_Step = type <{ float, i32 }>
%struct.Particle = type { <4 x float>, <4 x float> }

@.str = private unnamed_addr constant [10 x i8] c"particles\00", align 1
@.str.2 = private unnamed_addr constant [11 x i8] c"attractors\00", align 1
@Step.cb = local_unnamed_addr global target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) poison
@seconds = external hidden local_unnamed_addr addrspace(12) global float, align 4
@attractorCount = external hidden local_unnamed_addr addrspace(12) global i32, align 4
@Step.str = private unnamed_addr constant [5 x i8] c"Step\00", align 1
@nearby = hidden local_unnamed_addr addrspace(3) global [64 x <4 x float>] zeroinitializer, align 16

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Steps_2_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("spirv.VulkanBuffer", [0 x %struct.Particle], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Particles_12_1t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("spirv.VulkanBuffer", [0 x <4 x float>], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0v4f32_12_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Steps_2_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @Step.str)
  store target("spirv.VulkanBuffer", %__cblayout_Step, 2, 0) %4, ptr @Step.cb, align 8
  %5 = tail call i32 @llvm.spv.thread.id.i32(i32 0)
  %6 = tail call i32 @llvm.spv.flattened.thread.id.in.group()
  %7 = tail call noundef align 16 dereferenceable(16) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v4f32_12_0t(target("spirv.VulkanBuffer", [0 x <4 x float>], 12, 0) %3, i32 %6)
  %8 = load <4 x float>, ptr addrspace(11) %7, align 16, !tbaa !7
  %9 = zext i32 %6 to i64
  %10 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @nearby, i64 %9
  store <4 x float> %8, ptr addrspace(3) %10, align 16, !tbaa !7
  call spir_func void @llvm.spv.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %11 = tail call noundef align 1 dereferenceable(32) ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Particles_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Particle], 12, 1) %2, i32 %5)
  %12 = addrspacecast ptr addrspace(11) %11 to ptr
  %13 = load <4 x float>, ptr %12, align 1, !tbaa !7
  %14 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %15 = load <4 x float>, ptr %14, align 1, !tbaa !7
  %16 = load i32, ptr addrspace(12) @attractorCount, align 4, !tbaa !3
  %17 = icmp eq i32 %16, 0
  %18 = load float, ptr addrspace(12) @seconds, align 4, !tbaa !8
  br i1 %17, label %52, label %19

19:                                               ; preds = %0
  %20 = tail call i32 @llvm.umin.i32(i32 %16, i32 64)
  %21 = insertelement <3 x float> poison, float %18, i64 0
  %22 = shufflevector <3 x float> %21, <3 x float> poison, <3 x i32> zeroinitializer
  %23 = zext nneg i32 %20 to i64
  br label %24

24:                                               ; preds = %19, %48
  %25 = phi i64 [ 0, %19 ], [ %50, %48 ]
  %26 = phi <4 x float> [ %15, %19 ], [ %49, %48 ]
  %27 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @nearby, i64 %25
  %28 = load <4 x float>, ptr addrspace(3) %27, align 16
  %29 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %28, %13
  %30 = shufflevector <4 x float> %29, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %31 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.spv.length.v3f32(<3 x float> nofpclass(nan inf) %30)
  %32 = fcmp reassoc nnan ninf nsz arcp afn ogt float %31, 1.000000e+02
  br i1 %32, label %48, label %33

33:                                               ; preds = %24
  %34 = fcmp reassoc nnan ninf nsz arcp afn olt float %31, 0x3F847AE140000000
  br i1 %34, label %58, label %35

35:                                               ; preds = %33
  %36 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.spv.normalize.v3f32(<3 x float> %30)
  %37 = shufflevector <4 x float> %28, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %38 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %36, %37
  %39 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %38, %22
  %40 = fmul reassoc nnan ninf nsz arcp afn float %31, %31
  %41 = insertelement <3 x float> poison, float %40, i64 0
  %42 = shufflevector <3 x float> %41, <3 x float> poison, <3 x i32> zeroinitializer
  %43 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %39, %42
  %44 = shufflevector <4 x float> %26, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %45 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %43, %44
  %46 = shufflevector <3 x float> %45, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %47 = shufflevector <4 x float> %46, <4 x float> %26, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  br label %48

48:                                               ; preds = %35, %24
  %49 = phi <4 x float> [ %26, %24 ], [ %47, %35 ]
  %50 = add nuw nsw i64 %25, 1
  %51 = icmp eq i64 %50, %23
  br i1 %51, label %52, label %24, !llvm.loop !10

52:                                               ; preds = %48, %0
  %53 = phi <4 x float> [ %15, %0 ], [ %49, %48 ]
  %54 = getelementptr inbounds nuw i8, ptr addrspace(11) %11, i64 16
  store <4 x float> %53, ptr addrspace(11) %54, align 1, !tbaa !7
  %55 = insertelement <4 x float> poison, float %18, i64 0
  %56 = shufflevector <4 x float> %55, <4 x float> poison, <4 x i32> zeroinitializer
  %57 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %53, <4 x float> %56, <4 x float> %13)
  store <4 x float> %57, ptr addrspace(11) %11, align 1, !tbaa !7
  br label %58

58:                                               ; preds = %33, %52
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.thread.id.i32(i32) #3

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.spv.flattened.thread.id.in.group() #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.spv.group.memory.barrier.with.group.sync() #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.spv.normalize.v3f32(<3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x %struct.Particle], 12, 1) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0s_struct.Particles_12_1t(i32, i32, i32, i32, ptr) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", [0 x <4 x float>], 12, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0v4f32_12_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.length.v3f32(<3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0v4f32_12_0t(target("spirv.VulkanBuffer", [0 x <4 x float>], 12, 0), i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.p11.tspirv.VulkanBuffer_a0s_struct.Particles_12_1t(target("spirv.VulkanBuffer", [0 x %struct.Particle], 12, 1), i32) #1

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{ptr @Step.cb, ptr addrspace(12) @seconds, ptr addrspace(12) @attractorCount}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!5, !5, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !5, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
