target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-vulkan1.3"

@fill.pushed = external addrspace(13) global [1 x i32]
@fill.out = external addrspace(11) global [0 x i32], !spirv.Decorations !0

define void @fill() "hlsl.shader"="compute" {
0:
  %1 = addrspacecast ptr addrspace(11) @fill.out to ptr addrspace(1)
  %2 = load i32, ptr addrspace(13) @fill.pushed, align 4
  store i32 %2, ptr addrspace(1) %1, align 4
  ret void
}

!spirula.interface = !{!1, !2, !3, !4, !5, !6}

!0 = !{!7, !8}
!1 = !{i32 1, ptr @fill, !"fill", i32 2, i32 0, !""}
!2 = !{i32 12, i32 0, i32 1, i32 2}
!3 = !{i32 2, !"out", !"", i32 4507, i32 4515, i32 0}
!4 = !{i32 3, !1, i32 0, i32 0, i32 0, !3}
!5 = !{i32 2, !"x", !"", i32 4510, i32 4515, i32 0}
!6 = !{i32 7, !1, i32 1, i32 0, i32 4, !5}
!7 = !{i32 34, i32 0}
!8 = !{i32 33, i32 0}
