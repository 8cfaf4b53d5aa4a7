; Vulkan leaves workgroup memory undefined.
; REFUSES: cannot initialize a workgroup variable
target triple = "spirv-unknown-vulkan1.3-compute"

@shared = internal addrspace(3) global i32 7

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  store i32 1, ptr addrspace(3) @shared
  ret void
}
