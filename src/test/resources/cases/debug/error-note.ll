; REFUSES: error: .*\n.*\n.*\^\n/src/main.cl:32:9: note: compiled from here\n/src/main.cl:21:3: note: inlined here\n/src/main.cl:2:3: note: inlined here
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
  %x = load i32, ptr addrspace(1) %in
  call void asm sideeffect "nop", ""(), !dbg !DILocation(line: 32, column: 9, scope: !8, inlinedAt: !10)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "main.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", scope: !2, file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = distinct !DISubprogram(name: "inner", scope: !2, file: !2, line: 30, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!7 = distinct !DISubprogram(name: "outer", scope: !2, file: !2, line: 20, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!8 = distinct !DILexicalBlock(scope: !6, file: !2, line: 31, column: 5)
!9 = distinct !DILocation(line: 2, column: 3, scope: !3)
!10 = distinct !DILocation(line: 21, column: 3, scope: !7, inlinedAt: !9)
