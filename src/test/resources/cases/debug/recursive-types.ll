; Inside a cycle a struct is opaque, while a pointer from outside leads to all of it. Bitcode merges !7 and !11.
; FLAGS: --spv-emit-nonsemantic-debug-info
; HAS: OpString "@list"
; HAS: (%\d+) = .* DebugTypeComposite .* %uint_16\n(.*\n)*.* DebugTypePointer \1\b
; HAS: (%\d+) = .* DebugTypeComposite .* %uint_128 %uint_0 %\d+ %\d+\n(.*\n)*(%\d+) = .* DebugTypePointer \1 .*\n(.*\n)*.* DebugLocalVariable %\d+ \3\b
; IN: 4
; OUT: 4
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
    #dbg_value(ptr addrspace(1) %in, !10, !DIExpression(), !DILocation(line: 1, scope: !3))
  %x = load i32, ptr addrspace(1) %in, !dbg !DILocation(line: 2, scope: !3)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug, retainedTypes: !{!6})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "main.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", scope: !2, file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", file: !2, size: 128, elements: !{!8, !9})
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64, dwarfAddressSpace: 1)
!8 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !6, file: !2, baseType: !7, size: 64)
!9 = !DIDerivedType(tag: DW_TAG_member, name: "owner", scope: !6, file: !2, baseType: !12, size: 64, offset: 64)
!10 = !DILocalVariable(name: "in", arg: 2, scope: !3, file: !2, line: 1, type: !11)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64, dwarfAddressSpace: 1)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, dwarfAddressSpace: 1)
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "owner", file: !2, size: 64, elements: !{!14})
!14 = !DIDerivedType(tag: DW_TAG_member, name: "first", scope: !13, file: !2, baseType: !11, size: 64)
