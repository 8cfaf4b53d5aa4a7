target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@out = external addrspace(11) global <{ [0 x float] }>, !spirv.Decorations !0

define void @put(i32 %i, float %x) {
0:
  %1 = getelementptr <{ [0 x float] }>, ptr addrspace(11) @out, i32 0, i32 0, i32 %i
  store float %x, ptr addrspace(11) %1, align 1
  ret void
}

!0 = !{!1, !2}
!1 = !{i32 34, i32 1}
!2 = !{i32 33, i32 2}
