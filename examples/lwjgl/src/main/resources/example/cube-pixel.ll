; ModuleID = 'cube.hlsl'
source_filename = "cube.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-pixel"

%__cblayout_Camera = type <{ [4 x <4 x float>] }>
%struct.Light = type { <3 x float>, float }
%struct.Corner = type { <4 x float>, <3 x float>, <2 x float> }

@Camera.cb = internal global target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) poison
@rows = external hidden local_unnamed_addr addrspace(12) global [4 x <4 x float>], align 4
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@.str = private unnamed_addr constant [6 x i8] c"paint\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"nearest\00", align 1
@light = external hidden local_unnamed_addr addrspace(13) externally_initialized global %struct.Light, align 1
@NORMAL0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <3 x float>, !spirv.Decorations !0
@TEXCOORD0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !2
@SV_Target0 = external hidden thread_local local_unnamed_addr addrspace(8) global <4 x float>, !spirv.Decorations !0
@llvm.compiler.used = appending addrspace(10) global [1 x ptr] [ptr @Camera.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: write, inaccessiblemem: none, target_mem: none)
define hidden spir_func void @_Z7projectDv3_fS_Dv2_f(ptr dead_on_unwind noalias nofree writable writeonly sret(%struct.Corner) align 1 captures(none) initializes((0, 36)) %0, <3 x float> noundef nofpclass(nan inf) %1, <3 x float> noundef nofpclass(nan inf) %2, <2 x float> noundef nofpclass(nan inf) %3) local_unnamed_addr #1 {
  %5 = shufflevector <3 x float> %1, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %6 = insertelement <4 x float> %5, float 1.000000e+00, i64 3
  %7 = load <4 x float>, ptr addrspace(12) @rows, align 4, !tbaa !11
  %8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v4f32(<4 x float> %7, <4 x float> %6)
  %9 = insertelement <4 x float> poison, float %8, i64 0
  %10 = load <4 x float>, ptr addrspace(12) getelementptr inbounds nuw (i8, ptr addrspace(12) @rows, i64 16), align 4, !tbaa !11
  %11 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v4f32(<4 x float> %10, <4 x float> %6)
  %12 = insertelement <4 x float> %9, float %11, i64 1
  %13 = load <4 x float>, ptr addrspace(12) getelementptr inbounds nuw (i8, ptr addrspace(12) @rows, i64 32), align 4, !tbaa !11
  %14 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v4f32(<4 x float> %13, <4 x float> %6)
  %15 = insertelement <4 x float> %12, float %14, i64 2
  %16 = load <4 x float>, ptr addrspace(12) getelementptr inbounds nuw (i8, ptr addrspace(12) @rows, i64 48), align 4, !tbaa !11
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v4f32(<4 x float> %16, <4 x float> %6)
  %18 = insertelement <4 x float> %15, float %17, i64 3
  store <4 x float> %18, ptr %0, align 1, !tbaa !11
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store <3 x float> %2, ptr %19, align 1, !tbaa !11
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store <2 x float> %3, ptr %20, align 1, !tbaa !11
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.fdot.v4f32(<4 x float>, <4 x float>) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: read, inaccessiblemem: read, target_mem: read)
define void @shade() local_unnamed_addr #2 {
  %1 = tail call target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Camera.str)
  store target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) %1, ptr @Camera.cb, align 8
  %2 = tail call target("spirv.Image", float, 1, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("spirv.Sampler") @llvm.spv.resource.handlefrombinding.tspirv.Samplert(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = load <3 x float>, ptr addrspace(7) @NORMAL0, align 4
  %5 = load <2 x float>, ptr addrspace(7) @TEXCOORD0, align 4
  %6 = load float, ptr addrspace(13) getelementptr inbounds nuw (i8, ptr addrspace(13) @light, i64 12), align 1, !tbaa !12
  %7 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %6
  %8 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.spv.normalize.v3f32(<3 x float> %4)
  %9 = load <3 x float>, ptr addrspace(13) @light, align 1, !tbaa !11
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v3f32(<3 x float> %8, <3 x float> %9)
  %11 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.saturate.f32(float %10)
  %12 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %7, float %11, float %6)
  %13 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.spv.resource.sample.v4f32.tspirv.Image_f32_1_2_0_0_1_0t.tspirv.Samplert.v2f32.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %2, target("spirv.Sampler") %3, <2 x float> nofpclass(nan inf) %5, <2 x i32> zeroinitializer)
  %14 = insertelement <3 x float> poison, float %12, i64 0
  %15 = shufflevector <3 x float> %14, <3 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %16 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %15, %13
  %17 = insertelement <4 x float> %16, float 1.000000e+00, i64 3
  store <4 x float> %17, ptr addrspace(8) @SV_Target0, align 4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.spv.normalize.v3f32(<3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.saturate.f32(float) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.Image", float, 1, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.Sampler") @llvm.spv.resource.handlefrombinding.tspirv.Samplert(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.spv.resource.sample.v4f32.tspirv.Image_f32_1_2_0_0_1_0t.tspirv.Samplert.v2f32.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 1, 0), target("spirv.Sampler"), <2 x float>, <2 x i32>) #4

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: write, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: read, inaccessiblemem: read, target_mem: read) "frame-pointer"="all" "hlsl.shader"="pixel" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

!hlsl.cbs = !{!4}
!llvm.module.flags = !{!5}
!llvm.errno.tbaa = !{!6}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{ptr @Camera.cb, ptr addrspace(12) @rows}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!7, !8, i64 0}
!7 = !{!"__libc_errno", !8, i64 0}
!8 = !{!"int", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C++ TBAA"}
!11 = !{!9, !9, i64 0}
!12 = !{!13, !14, i64 12}
!13 = !{!"_ZTS5Light", !9, i64 0, !14, i64 12}
!14 = !{!"float", !9, i64 0}
