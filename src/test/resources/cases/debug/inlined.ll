; Two calls that were inlined at one place stay apart.
; FLAGS: --spv-emit-nonsemantic-debug-info
; HAS: (%\d+) = .* DebugInlinedAt %uint_2 %\d+\n(.*\n)*.* DebugInlinedAt %uint_21 %\d+ \1\n(.*\n)*.* DebugInlinedAt %uint_21 %\d+ \1\n
; HAS: DebugLexicalBlock %\d+ %uint_31 %uint_5
; HAS: DebugScope %\d+ %\d+\n.* DebugLine %\d+ %uint_32 %uint_32 %uint_9 %uint_9
; IN: 3
; OUT: 12
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
  %x = load i32, ptr addrspace(1) %in, !dbg !DILocation(line: 2, scope: !3)
  %y = add i32 %x, %x, !dbg !DILocation(line: 32, column: 9, scope: !8, inlinedAt: !10)
  %z = add i32 %y, %y, !dbg !DILocation(line: 32, column: 9, scope: !8, inlinedAt: !11)
  store i32 %z, ptr addrspace(1) %out, !dbg !DILocation(line: 3, scope: !3)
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
!11 = distinct !DILocation(line: 21, column: 3, scope: !7, inlinedAt: !9)
