target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@image = external addrspace(2) global target("spirv.Image", float, 1, 2, 0, 0, 2, 0), !spirv.Decorations !0

define void @paint(<2 x i32> %at, <4 x float> %colour) {
0:
  %handle = load target("spirv.Image", float, 1, 2, 0, 0, 2, 0), ptr addrspace(2) @image, align 8
  call void @llvm.spv.resource.store.typedbuffer(target("spirv.Image", float, 1, 2, 0, 0, 2, 0) %handle, <2 x i32> %at, <4 x float> %colour)
  ret void
}

declare void @llvm.spv.resource.store.typedbuffer(target("spirv.Image", float, 1, 2, 0, 0, 2, 0), <2 x i32>, <4 x float>)

!0 = !{!1, !2, !3}
!1 = !{i32 34, i32 0}
!2 = !{i32 33, i32 0}
!3 = !{i32 25}
