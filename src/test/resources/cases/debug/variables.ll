; Variables in memory survive, even where a transform replaces the alloca or the instruction after the record.
; FLAGS: --spv-emit-nonsemantic-debug-info
; HAS: (?s)(DebugDeclare.*){3}
; HAS: DebugGlobalVariable .* %uint_20 .* %table %uint_8
; HAS: (%\d+) = .* DebugInfoNone\n(.*\n)*.* DebugGlobalVariable .* %uint_21 .* \1 %uint_12
; HAS: DebugLocalVariable %\d+ %\d+ %\d+ %uint_9 %uint_0
; LACKS: DebugOperation
; IN: 6
; OUT: 6 6 11
target triple = "spirv64"

@table = addrspace(2) constant i32 11, !dbg !10

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
  %plain = alloca i32
  %odd = alloca i24, align 4
  %flag = alloca i1
    #dbg_declare(ptr %plain, !6, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !12)
  %x = load i32, ptr addrspace(1) %in, !dbg !12
  store i32 %x, ptr %plain, !dbg !12
    #dbg_declare(ptr %odd, !7, !DIExpression(), !12)
  %narrow = trunc i32 %x to i24, !dbg !12
  store i24 %narrow, ptr %odd, !dbg !12
    #dbg_declare(ptr %flag, !8, !DIExpression(), !12)
  store i1 true, ptr %flag, !dbg !12
  %first = load i32, ptr %plain
  %back = load i24, ptr %odd
  %second = zext i24 %back to i32
  %third = load i32, ptr addrspace(2) @table
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %first, ptr addrspace(1) %out
  store i32 %second, ptr addrspace(1) %out1
  store i32 %third, ptr addrspace(1) %out2
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug, globals: !{!10, !11})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "main.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "test", scope: !2, file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!9})
!4 = !DISubroutineType(types: !{null})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "plain", scope: !3, file: !2, line: 2, type: !5)
!7 = !DILocalVariable(name: "odd", scope: !3, file: !2, line: 3, type: !5)
!8 = !DILocalVariable(name: "flag", scope: !3, file: !2, line: 4, type: !5)
!9 = !DILocalVariable(name: "unused", scope: !3, file: !2, line: 9, type: !5)
!10 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!11 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!12 = !DILocation(line: 5, column: 3, scope: !3)
!13 = distinct !DIGlobalVariable(name: "table", scope: !0, file: !2, line: 20, type: !5, isLocal: false, isDefinition: true)
!14 = distinct !DIGlobalVariable(name: "gone", scope: !0, file: !2, line: 21, type: !5, isLocal: true, isDefinition: true)
