; Files and lines need no flag and no extension. A line ends with its block, and line 0 is no line.
; HAS: OpString "/src/main.cl"
; HAS: OpString "/include/other.h"
; HAS: OpSource \w+ \d+ %\d+
; HAS: OpLine %\d+ 2 7\n\S+ = OpLoad .*\n\S+ = OpIAdd .*\nOpBranch
; HAS: OpLabel\nOpLine %\d+ 2 7\n\S+ = OpIMul .*\nOpNoLine\n\S+ = OpISub .*\nOpLine %\d+ 40 0\nOpStore
; LACKS: OpExtension|NonSemantic
; IN: 5
; OUT: 17
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
  %x = load i32, ptr addrspace(1) %in, !dbg !6
  %y = add i32 %x, 1, !dbg !DILocation(line: 2, column: 7, scope: !3)
  br label %next

next:
  %z = mul i32 %y, 3, !dbg !6
  %w = sub i32 %z, 1, !dbg !DILocation(line: 0, scope: !3)
  store i32 %w, ptr addrspace(1) %out, !dbg !DILocation(line: 40, scope: !7)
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
!6 = !DILocation(line: 2, column: 7, scope: !3)
!7 = !DILexicalBlockFile(scope: !3, file: !8, discriminator: 0)
!8 = !DIFile(filename: "/include/other.h", directory: "/src")
