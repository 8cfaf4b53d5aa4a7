; The first version with debug records and flags on constant getelementptr. Made into bitcode by: llvm-as-19 llvm19.ll
target triple = "spirv64-unknown-unknown"

@a = global [4 x i32] zeroinitializer
@ranged = global ptr getelementptr inbounds inrange(0, 8) (i8, ptr @a, i64 4)
@unsigned = global ptr getelementptr nuw (i8, ptr @a, i64 4)

define range(i64 0, 9) i64 @widen(i32 %n, ptr nocapture %p) !dbg !3 {
    #dbg_declare(ptr %p, !4, !DIExpression(), !5)
  %wide = zext nneg i32 %n to i64, !dbg !5
    #dbg_value(i64 %wide, !4, !DIExpression(DW_OP_stack_value), !5)
  ret i64 %wide, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug, splitDebugInlining: false)
!1 = !DIFile(filename: "a.cl", directory: "/source")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "widen", file: !1, line: 1, type: !DISubroutineType(cc: DW_CC_LLVM_OpenCLKernel, types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "n", scope: !3, type: !DIBasicType(tag: DW_TAG_base_type, name: "long", size: 64))
!5 = !DILocation(line: 2, column: 3, scope: !3)
