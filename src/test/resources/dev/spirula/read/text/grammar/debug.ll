target triple = "spirv64"

define i32 @twice(i32 %x) !dbg !4 {
entry:
  %slot = alloca i32, align 4
    #dbg_declare(ptr %slot, !7, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !8)
    #dbg_value(i32 %sum, !7, !DIExpression(), !8)
    #dbg_value(!DIArgList(i32 %x, i32 1), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !8)
    #dbg_value(!{}, !7, !DIExpression(), !8)
    #dbg_label(!9, !8)
  %sum = add i32 %x, %x, !dbg !8
  ret i32 %sum, !dbg !DILocation(line: 3, scope: !4)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug, nameTableKind: None)
!1 = !DIFile(filename: "a.cl", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = distinct !DISubprogram(name: "twice", file: !1, line: 1, type: !5, flags: DIFlagPrototyped | DIFlagArtificial, isLocal: true, unit: !0)
!5 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !{!3, !6})
!6 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !3)
!7 = !DILocalVariable(name: "x", arg: 1, scope: !4, type: !3)
!8 = !DILocation(line: 2, column: 5, scope: !4, isImplicitCode: true)
!9 = !DILabel(scope: !4, name: "here", file: !1, line: 2)
