; Each kind of type, and those that have to take the form of another.
; FLAGS: --spv-emit-nonsemantic-debug-info
; HAS: DebugTypeBasic %\d+ %uint_32 %uint_4 %uint_0
; HAS: DebugTypedef
; HAS: DebugTypeQualifier %\d+ %uint_1
; HAS: DebugTypePointer %\d+ %uint_5 %uint_0
; HAS: DebugTypePointer %\d+ %uint_4 %uint_2048
; HAS: DebugTypeVector %\d+ %uint_3
; HAS: DebugTypeArray %\d+ %uint_16\n
; HAS: DebugTypeArray %\d+ %uint_7 %uint_0
; HAS: DebugTypeEnum .* %uint_4294967295 %\d+ %uint_9 %\d+\n
; HAS: DebugTypeComposite %\d+ %uint_2 .* %uint_32 %uint_0 %\d+\n
; HAS: DebugTypeMember %\d+ %\d+ %\d+ %uint_0 %uint_0 %uint_64 %uint_32 %uint_3
; HAS: DebugLexicalBlock %\d+ %uint_0 %uint_0 %\d+ %\d+
; LACKS: OpString "(shared|huge|alias)"
; OUT: 0xdeadbeef
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
  ret void, !dbg !DILocation(line: 2, scope: !3)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug, retainedTypes: !{!7, !8, !9, !10, !11, !12, !13, !17})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "main.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", scope: !2, file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIDerivedType(tag: DW_TAG_typedef, name: "number", file: !2, line: 3, baseType: !5)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6), size: 64, dwarfAddressSpace: 1)
!8 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !5, size: 64, dwarfAddressSpace: 3)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, flags: DIFlagVector, elements: !{!DISubrange(count: 3)})
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 512, flags: DIFlagVector, elements: !{!DISubrange(count: 16)})
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, elements: !{!DISubrange(count: 7), !DISubrange(count: -1)})
!12 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", scope: !DINamespace(name: "space", scope: null), file: !2, baseType: !5, size: 32, elements: !18)
!13 = !DIDerivedType(tag: DW_TAG_typedef, name: "alias", baseType: !14)
!14 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "u", file: !2, size: 32, elements: !{!15, !16})
!15 = !DIDerivedType(tag: DW_TAG_member, name: "own", scope: !14, file: !2, baseType: !5, size: 32)
!16 = !DIDerivedType(tag: DW_TAG_member, name: "shared", scope: !14, file: !2, baseType: !5, flags: DIFlagStaticMember)
!17 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "derived", file: !2, size: 96, elements: !{!19})
!18 = !{!DIEnumerator(name: "low", value: -1), !DIEnumerator(name: "high", value: 9), !DIEnumerator(name: "huge", value: 1099511627776)}
!19 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !17, baseType: !14, offset: 64, flags: DIFlagPublic)
