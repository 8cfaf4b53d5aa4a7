target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define void @f(i32 %x) !dbg !0 {
0:
  %count = alloca i32, align 4
  store i32 %x, ptr %count, align 4, !dbg !1
  ret void
}

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!3}

!0 = distinct !DISubprogram(name: "f", file: !4, line: 1, type: !5, spFlags: 8, unit: !2)
!1 = !DILocation(line: 2, column: 7, scope: !0)
!2 = distinct !DICompileUnit(language: 21, file: !4, emissionKind: 1, splitDebugInlining: true)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DIFile(filename: "f.cl", directory: "")
!5 = !DISubroutineType(types: !6)
!6 = !{null}
