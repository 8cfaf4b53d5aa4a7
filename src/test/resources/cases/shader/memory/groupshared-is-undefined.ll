; clang 22 gives groupshared memory a zero that HLSL does not promise.
; LACKS: OpControlBarrier|OpVariable \S+ Workgroup %
target triple = "spirv-unknown-vulkan1.3-compute"

@shared = hidden addrspace(3) global i32 0

!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}

define void @main() convergent noinline "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  store i32 1, ptr addrspace(3) @shared
  ret void
}
