; A kernel that is called becomes two functions, and only the one with its code defines its subprogram.
; FLAGS: --spv-emit-nonsemantic-debug-info
; HAS: DebugFunctionDefinition %\d+ %test_body
; LACKS: DebugFunctionDefinition %\d+ %test\n
; TEXT-ONLY: LLVM 22 refuses calls of kernels
; OUT: 1
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !3 {
  store i32 1, ptr addrspace(1) %out, !dbg !DILocation(line: 2, scope: !3)
  ret void
}

define spir_kernel void @caller(ptr addrspace(1) %out) {
  call spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %out)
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
