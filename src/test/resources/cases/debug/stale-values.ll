; Only the last two records can be written. The others name a value that is replaced, defined too late, of an illegal type
; or in need of a capability, or have an expression that SPIR-V lacks.
; FLAGS: --spv-emit-nonsemantic-debug-info
; HAS: DebugValue %\d+ %uint_77
; HAS: DebugOperation %uint_3 %uint_12
; HAS: (?s)(DebugValue.*){2}
; LACKS: (?s)(DebugValue.*){3}
; LACKS: Float64
; IN: 3
; OUT: 4
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
  %x = load i32, ptr addrspace(1) %in, !dbg !7
  %wide = zext i32 %x to i128, !dbg !7
  %sum = add i128 %wide, 1, !dbg !7
  %result = trunc i128 %sum to i32, !dbg !7
    #dbg_value(i128 %sum, !6, !DIExpression(), !7)
    #dbg_value(i32 %late, !6, !DIExpression(), !7)
    #dbg_value(i128 5, !6, !DIExpression(), !7)
    #dbg_value(double 1.0, !6, !DIExpression(), !7)
    #dbg_value(i32 %x, !6, !DIExpression(DW_OP_constu, 2, DW_OP_mul, DW_OP_stack_value), !7)
    #dbg_value(!DIArgList(i32 %x, i32 %x), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !7)
  br label %next, !dbg !7

next:
  %late = phi i32 [ %result, %0 ], !dbg !7
    #dbg_value(i32 77, !6, !DIExpression(), !7)
    #dbg_value(i32 %x, !6, !DIExpression(DW_OP_plus_uconst, 12, DW_OP_stack_value), !7)
  store i32 %late, ptr addrspace(1) %out, !dbg !7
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
!6 = !DILocalVariable(name: "v", scope: !3, file: !2, line: 2, type: !5)
!7 = !DILocation(line: 5, column: 3, scope: !3)
