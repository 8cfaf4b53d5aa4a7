; The entry point has no subprogram, as from clang. Variables keep their memory, also where Spirula inlines a function.
; FLAGS: --spv-emit-nonsemantic-debug-info
; HAS: DebugFunctionDefinition %\d+ %main
; HAS: (?s)(DebugInlinedAt %uint_3 .*){2}
; HAS: (?s)(DebugDeclare.*){3}
; HAS: (?s)DebugDeclare %\d+ (%\w+) (.*OpStore \1 ){3}
; IN: 4
; OUT: 16
target triple = "spirv-unknown-vulkan1.2-compute"

@out.name = private constant [4 x i8] c"out\00"
@in.name = private constant [3 x i8] c"in\00"

define internal void @twice(ptr %x) !dbg !6 {
  %copy = alloca i32
    #dbg_declare(ptr %copy, !8, !DIExpression(), !9)
  %old = load i32, ptr %x, !dbg !9
  store i32 %old, ptr %copy, !dbg !9
  %same = load i32, ptr %copy, !dbg !9
  %new = add i32 %old, %same, !dbg !9
  store i32 %new, ptr %x, !dbg !9
  ret void, !dbg !9
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %v = alloca i32
    #dbg_declare(ptr %v, !7, !DIExpression(), !10)
  %outs = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @out.name)
  %ins = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @in.name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %ins, i32 0)
  %first = load i32, ptr addrspace(11) %in, !dbg !10
  store i32 %first, ptr %v, !dbg !10
  call void @twice(ptr %v), !dbg !10
  call void @twice(ptr %v), !dbg !10
  %last = load i32, ptr %v, !dbg !10
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %outs, i32 0)
  store i32 %last, ptr addrspace(11) %out, !dbg !10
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
!6 = distinct !DISubprogram(name: "twice", scope: !2, file: !2, line: 20, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocalVariable(name: "v", scope: !3, file: !2, line: 2, type: !5)
!8 = !DILocalVariable(name: "copy", scope: !6, file: !2, line: 21, type: !5)
!9 = !DILocation(line: 22, column: 3, scope: !6)
!10 = !DILocation(line: 3, column: 5, scope: !3)
