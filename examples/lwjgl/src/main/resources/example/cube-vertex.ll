; ModuleID = 'cube.hlsl'
source_filename = "cube.hlsl"
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-vertex"

%__cblayout_Camera = type <{ [4 x <4 x float>] }>
%struct.Light = type { <3 x float>, float }

@Camera.cb = internal global target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) poison
@rows = external hidden local_unnamed_addr addrspace(12) global [4 x <4 x float>], align 4
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@_ZL5paint.0 = internal unnamed_addr global target("spirv.Image", float, 1, 2, 0, 0, 1, 0) poison, align 8
@.str = private unnamed_addr constant [6 x i8] c"paint\00", align 1
@_ZL7nearest.0 = internal unnamed_addr global target("spirv.Sampler") poison, align 8
@.str.2 = private unnamed_addr constant [8 x i8] c"nearest\00", align 1
@light = external hidden local_unnamed_addr addrspace(13) externally_initialized global %struct.Light, align 1
@POSITION0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <3 x float>, !spirv.Decorations !0
@NORMAL0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <3 x float>, !spirv.Decorations !2
@TEXCOORD0 = external hidden thread_local local_unnamed_addr addrspace(7) externally_initialized constant <2 x float>, !spirv.Decorations !4
@SV_Position = external hidden thread_local local_unnamed_addr addrspace(8) global <4 x float>, !spirv.Decorations !6
@NORMAL0.3 = external hidden thread_local local_unnamed_addr addrspace(8) global <3 x float>, !spirv.Decorations !0
@TEXCOORD0.4 = external hidden thread_local local_unnamed_addr addrspace(8) global <2 x float>, !spirv.Decorations !2
@llvm.compiler.used = appending addrspace(10) global [1 x ptr] [ptr @Camera.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none)
define void @project() local_unnamed_addr #1 {
  %1 = tail call target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_s___cblayout_Cameras_2_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Camera.str)
  store target("spirv.VulkanBuffer", %__cblayout_Camera, 2, 0) %1, ptr @Camera.cb, align 8
  %2 = tail call target("spirv.Image", float, 1, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding.tspirv.Image_f32_1_2_0_0_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str)
  store target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %2, ptr @_ZL5paint.0, align 8, !tbaa !15
  %3 = tail call target("spirv.Sampler") @llvm.spv.resource.handlefrombinding.tspirv.Samplert(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.2)
  store target("spirv.Sampler") %3, ptr @_ZL7nearest.0, align 8, !tbaa !18
  %4 = load <3 x float>, ptr addrspace(7) @POSITION0, align 4
  %5 = load <3 x float>, ptr addrspace(7) @NORMAL0, align 4
  %6 = load <2 x float>, ptr addrspace(7) @TEXCOORD0, align 4
  %7 = shufflevector <3 x float> %4, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %8 = insertelement <4 x float> %7, float 1.000000e+00, i64 3
  %9 = load <4 x float>, ptr addrspace(12) @rows, align 4, !tbaa !20, !noalias !21
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v4f32(<4 x float> %9, <4 x float> %8)
  %11 = insertelement <4 x float> poison, float %10, i64 0
  %12 = load <4 x float>, ptr addrspace(12) getelementptr inbounds nuw (i8, ptr addrspace(12) @rows, i64 16), align 4, !tbaa !20, !noalias !21
  %13 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v4f32(<4 x float> %12, <4 x float> %8)
  %14 = insertelement <4 x float> %11, float %13, i64 1
  %15 = load <4 x float>, ptr addrspace(12) getelementptr inbounds nuw (i8, ptr addrspace(12) @rows, i64 32), align 4, !tbaa !20, !noalias !21
  %16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v4f32(<4 x float> %15, <4 x float> %8)
  %17 = insertelement <4 x float> %14, float %16, i64 2
  %18 = load <4 x float>, ptr addrspace(12) getelementptr inbounds nuw (i8, ptr addrspace(12) @rows, i64 48), align 4, !tbaa !20, !noalias !21
  %19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v4f32(<4 x float> %18, <4 x float> %8)
  %20 = insertelement <4 x float> %17, float %19, i64 3
  store <4 x float> %20, ptr addrspace(8) @SV_Position, align 4
  store <3 x float> %5, ptr addrspace(8) @NORMAL0.3, align 4
  store <2 x float> %6, ptr addrspace(8) @TEXCOORD0.4, align 4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.spv.fdot.v4f32(<4 x float>, <4 x float>) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read)
define hidden spir_func noundef nofpclass(nan inf) <4 x float> @_Z5shade6Corner(ptr nofree noundef readonly align 1 captures(none) dead_on_return %0) local_unnamed_addr #2 {
  %2 = load float, ptr addrspace(13) getelementptr inbounds nuw (i8, ptr addrspace(13) @light, i64 12), align 1, !tbaa !24
  %3 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %2
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load <3 x float>, ptr %4, align 1, !tbaa !20
  %6 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.spv.normalize.v3f32(<3 x float> %5)
  %7 = load <3 x float>, ptr addrspace(13) @light, align 1, !tbaa !20
  %8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.fdot.v3f32(<3 x float> %6, <3 x float> %7)
  %9 = tail call reassoc nnan ninf nsz arcp afn float @llvm.spv.saturate.f32(float %8)
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %3, float %9, float %2)
  %11 = load target("spirv.Sampler"), ptr @_ZL7nearest.0, align 8, !tbaa !18
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %13 = load <2 x float>, ptr %12, align 1, !tbaa !20
  %14 = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr @_ZL5paint.0, align 8, !tbaa !15
  %15 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.spv.resource.sample.v4f32.tspirv.Image_f32_1_2_0_0_1_0t.tspirv.Samplert.v2f32.v2i32(target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %14, target("spirv.Sampler") %11, <2 x float> nofpclass(nan inf) %13, <2 x i32> zeroinitializer)
  %16 = insertelement <3 x float> poison, float %10, i64 0
  %17 = shufflevector <3 x float> %16, <3 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %18 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %15, %17
  %19 = insertelement <4 x float> %18, float 1.000000e+00, i64 3
  ret <4 x float> %19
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
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.shader"="vertex" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

!hlsl.cbs = !{!8}
!llvm.module.flags = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = !{!1}
!1 = !{i32 30, i32 0}
!2 = !{!3}
!3 = !{i32 30, i32 1}
!4 = !{!5}
!5 = !{i32 30, i32 2}
!6 = !{!7}
!7 = !{i32 11, i32 0}
!8 = !{ptr @Camera.cb, ptr addrspace(12) @rows}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = !{!11, !12, i64 0}
!11 = !{!"__libc_errno", !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C++ TBAA"}
!15 = !{!16, !13, i64 0}
!16 = !{!"_ZTSN4hlsl9Texture2DIDv4_fEE", !13, i64 0, !17, i64 8}
!17 = !{!"_ZTSN4hlsl9Texture2DIDv4_fE9mips_typeE", !13, i64 0}
!18 = !{!19, !13, i64 0}
!19 = !{!"_ZTSN4hlsl12SamplerStateE", !13, i64 0}
!20 = !{!13, !13, i64 0}
!21 = !{!22}
!22 = distinct !{!22, !23, !"_Z7projectDv3_fS_Dv2_f: argument 0"}
!23 = distinct !{!23, !"_Z7projectDv3_fS_Dv2_f"}
!24 = !{!25, !26, i64 12}
!25 = !{!"_ZTS5Light", !13, i64 0, !26, i64 12}
!26 = !{!"float", !13, i64 0}
