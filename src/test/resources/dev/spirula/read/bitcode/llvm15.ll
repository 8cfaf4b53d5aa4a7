; Forms that later versions no longer write. Made into bitcode by: llvm-as-15 llvm15.ll
target triple = "spir64"

@a = global [4 x i32] zeroinitializer
@b = extern_weak global i32
@plain = global ptr getelementptr ([4 x i32], ptr @a, i64 2, i64 1)
@bounded = global ptr getelementptr inbounds ([4 x i32], ptr @a, i64 0, i64 1)
@ranged = global ptr getelementptr inbounds ({ [2 x i32], i32 }, ptr @a, i32 0, inrange i32 0, i32 1)
@chosen = global i32 select (i1 icmp eq (ptr @b, ptr null), i32 1, i32 2)
@shifted = global i64 lshr exact (i64 and (i64 ptrtoint (ptr @b to i64), i64 255), i64 2)
@negated = global float fneg (float uitofp (i64 ptrtoint (ptr @b to i64) to float))
@compared = global i1 fcmp olt (float sitofp (i64 ptrtoint (ptr @b to i64) to float), float 1.0)

define spir_kernel void @kernel(ptr nocapture %p, i32 %n) !dbg !3 {
entry:
  %slot = alloca i32, align 4
  call void @llvm.dbg.declare(metadata ptr %slot, metadata !4, metadata !DIExpression()), !dbg !6
  call void @llvm.dbg.label(metadata !7), !dbg !6
  call void @llvm.dbg.value(metadata i32 %n, metadata !8, metadata !DIExpression()), !dbg !6
  call void @llvm.lifetime.start.p0(i64 4, ptr %slot), !dbg !6
  %address = getelementptr inbounds i32, ptr %p, i32 %n
  %value = load i32, ptr %address, align 4, !note !2
  call void @llvm.dbg.value(metadata !DIArgList(i32 %n, i32 %value), metadata !8, metadata !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus)), !dbg !6
  call void @llvm.dbg.value(metadata i32 3, metadata !8, metadata !DIExpression()), !dbg !6
  %old = atomicrmw add ptr %p, i32 %value syncscope("device") monotonic, align 4, !note !2
  ret void, !dbg !6
}

declare void @pure() readnone
declare void @reads() readonly argmemonly
declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.dbg.label(metadata)
declare void @llvm.lifetime.start.p0(i64, ptr)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug, splitDebugInlining: false)
!1 = !DIFile(filename: "a.cl", directory: "/source")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "kernel", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "slot", scope: !3, type: !DIDerivedType(tag: DW_TAG_member, baseType: !5, size: 8, offset: 16))
!5 = !DIBasicType(tag: DW_TAG_base_type, name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocation(line: 2, column: 3, scope: !3)
!7 = !DILabel(scope: !3, name: "label", file: !1, line: 2)
!8 = !DILocalVariable(name: "n", arg: 2, scope: !3, type: !DICompositeType(tag: DW_TAG_structure_type, size: 32))
