; Nothing comes between a merge instruction and its branch, or before a phi.
; FLAGS: --spv-emit-nonsemantic-debug-info
; HAS: DebugCompilationUnit %uint_100 %uint_4 %\d+ %uint_5
; HAS: DebugFunctionDefinition %\d+ %main
; HAS: DebugValue
; HAS: OpLoopMerge
; IN: 4
; OUT: 6
target triple = "spirv-unknown-vulkan1.2-compute"

@out.name = private constant [4 x i8] c"out\00"
@in.name = private constant [3 x i8] c"in\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" !dbg !3 {
entry:
  %outs = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @out.name)
  %ins = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @in.name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %ins, i32 0), !dbg !7
    #dbg_value(ptr addrspace(11) %in, !6, !DIExpression(), !7)
  %count = load i32, ptr addrspace(11) %in, !dbg !7
  br label %loop, !dbg !7

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ], !dbg !7
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ], !dbg !8
    #dbg_value(i32 %i, !6, !DIExpression(), !7)
  %more = add i32 %sum, %i, !dbg !8
    #dbg_value(i32 %more, !6, !DIExpression(), !7)
  %next = add i32 %i, 1, !dbg !7
  %again = icmp ult i32 %next, %count, !dbg !7
  br i1 %again, label %loop, label %exit, !dbg !8

exit:
    #dbg_value(i32 %next, !6, !DIExpression(), !7)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %outs, i32 0), !dbg !8
  store i32 %more, ptr addrspace(11) %out, !dbg !8
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "main.hlsl", directory: "/src")
!3 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "i", scope: !3, file: !2, line: 2, type: !5)
!7 = !DILocation(line: 2, column: 3, scope: !3)
!8 = !DILocation(line: 3, column: 5, scope: !3)
