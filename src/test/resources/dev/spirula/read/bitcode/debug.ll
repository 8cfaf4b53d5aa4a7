; Every kind of debug node, locations, and the records that say where variables are.
target triple = "spirv64-unknown-unknown"

@counter = global i32 0, !dbg !10

define i32 @main(i32 %n) !dbg !20 {
entry:
  %slot = alloca i32, align 4, !DIAssignID !29
    #dbg_declare(ptr %slot, !22, !DIExpression(), !25)
    #dbg_value(i32 %n, !23, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value), !25)
    #dbg_value(i32 7, !22, !DIExpression(DW_OP_LLVM_fragment, 0, 8), !25)
    #dbg_assign(i32 %n, !22, !DIExpression(), !29, ptr %slot, !DIExpression(), !25)
    #dbg_label(!24, !25)
  %a = add i32 %n, 1, !dbg !25
    #dbg_value(!DIArgList(i32 %a, i32 %n), !22, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !25)
  %b = add i32 %a, 1, !dbg !25
  %c = load i32, ptr %slot, align 4, !dbg !26, !note !2
    #dbg_value(i32 %later, !22, !DIExpression(), !25)
  br label %exit
exit:
  %later = add i32 %c, %b, !dbg !DILocation(line: 0, scope: !28, isImplicitCode: true)
    #dbg_value(i32 poison, !22, !DIExpression(), !25)
  ret i32 %later, !dbg !25
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!others = !{!40, !41, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53, !54, !55, !56}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "test", isOptimized: true, flags: "-g", runtimeVersion: 2, splitDebugFilename: "a.dwo", emissionKind: FullDebug, enums: !{!7}, retainedTypes: !{!4}, globals: !{!10}, imports: !{!13}, macros: !{!14}, dwoId: 9, splitDebugInlining: true, nameTableKind: None, sysroot: "/", sdk: "sdk")
!1 = !DIFile(filename: "a.cl", directory: "", checksumkind: CSK_MD5, checksum: "00112233445566778899aabbccddeeff", source: "int")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(tag: DW_TAG_base_type, name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!4 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!5 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s", scope: !12, file: !1, line: 2, size: 64, align: 8, flags: DIFlagPublic | DIFlagTypePassByValue, elements: !{!6}, templateParams: !{!44, !45}, identifier: "_ZTS1s")
!6 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !5, file: !1, line: 3, baseType: !3, size: 3, offset: 32, flags: DIFlagBitField, extraData: i64 32)
!7 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", baseType: !3, size: 32, elements: !{!8, !9, !DIEnumerator(name: "zero", value: 0)})
!8 = !DIEnumerator(name: "negative", value: -2)
!9 = !DIEnumerator(name: "large", value: 18446744073709551615, isUnsigned: true)
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!11 = distinct !DIGlobalVariable(name: "counter", linkageName: "_Z7counter", scope: !0, file: !1, line: 1, type: !5, isLocal: true, isDefinition: true, align: 32)
!12 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!13 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "i", scope: !0, entity: !12, file: !1, line: 4)
!14 = !DIMacroFile(type: DW_MACINFO_start_file, line: 1, file: !1, nodes: !{!DIMacro(type: DW_MACINFO_define, line: 2, name: "N", value: "4")})
!20 = distinct !DISubprogram(name: "main", linkageName: "_Z4main", scope: !1, file: !1, line: 5, type: !21, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!22})
!21 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !{null, !3})
!22 = !DILocalVariable(name: "v", scope: !20, file: !1, line: 7, type: !3, flags: DIFlagArtificial, align: 64)
!23 = !DILocalVariable(name: "n", arg: 1, scope: !20, type: !3)
!24 = !DILabel(scope: !20, name: "again", file: !1, line: 8, column: 2)
!25 = !DILocation(line: 7, column: 3, scope: !20)
!26 = !DILocation(line: 9, column: 1, scope: !27, inlinedAt: !30)
!27 = distinct !DILexicalBlock(scope: !20, file: !1, line: 8, column: 9)
!28 = !DILexicalBlockFile(scope: !27, file: !1, discriminator: 0)
!29 = distinct !DIAssignID()
!30 = distinct !DILocation(line: 10, column: 5, scope: !20)
!40 = !DISubrange(count: 0, lowerBound: -1)
!41 = !DISubrange(count: !11, stride: 2)
!42 = !DIGenericSubrange(count: !11, lowerBound: !DIExpression(DW_OP_constu, 1), stride: !11)
!43 = !DIStringType(tag: DW_TAG_string_type, name: "text", stringLength: !11, size: 8, encoding: DW_ATE_ASCII)
!44 = !DITemplateTypeParameter(name: "T", type: !3, defaulted: true)
!45 = !DITemplateValueParameter(tag: DW_TAG_template_value_parameter, name: "N", type: !3, value: i32 4)
!46 = !DIModule(scope: null, name: "module", configMacros: "-DA", includePath: "/include", apinotes: "notes", file: !1, line: 1, isDecl: true)
!47 = !DICommonBlock(scope: !20, declaration: !11, name: "common", file: !1, line: 3)
!48 = !DIObjCProperty(name: "property", file: !1, line: 1, attributes: 7, type: !3)
!49 = !GenericDINode(tag: DW_TAG_entry_point, header: "header", operands: {!1, null})
!50 = !DISubrangeType(name: "range", file: !1, line: 2, scope: !1, size: 8, baseType: !3, lowerBound: i64 1, upperBound: i64 9)
!51 = !DIFixedPointType(tag: DW_TAG_base_type, name: "fixed", size: 32, encoding: DW_ATE_signed_fixed, kind: Decimal, factor: -2)
!52 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 128, flags: DIFlagVector, elements: !{!DISubrange(count: 4)}, rank: 1)
!53 = !DISubprogram(name: "method", scope: !5, type: !21, containingType: !5, virtualIndex: 2, thisAdjustment: -8, spFlags: DISPFlagVirtual, targetFuncName: "target")
!54 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, dwarfAddressSpace: 3)
!55 = distinct !DISubprogram(name: "method", declaration: !53, spFlags: DISPFlagDefinition, unit: !0)
!56 = !DILabel(scope: !20, name: "made", file: !1, line: 1, isArtificial: true)
