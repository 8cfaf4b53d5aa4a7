target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@x = internal addrspace(3) global float poison

define internal float @twice(float %value) {
0:
  %sum = fadd float %value, %value
  ret float %sum
}

define void @strict() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
0:
  %old = load float, ptr addrspace(3) @x, align 4
  %new = call float @twice(float %old)
  store float %new, ptr addrspace(3) @x, align 4
  ret void
}

define void @relaxed() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
0:
  %old = load float, ptr addrspace(3) @x, align 4
  %new = fadd fast float %old, %old
  store float %new, ptr addrspace(3) @x, align 4
  ret void
}

!spirv.ExecutionMode = !{!0, !1, !2}

!0 = !{ptr @strict, i32 4461, i32 32}
!1 = !{ptr @strict, i32 4459, i32 32}
!2 = !{ptr @strict, i32 4462, i32 32}
