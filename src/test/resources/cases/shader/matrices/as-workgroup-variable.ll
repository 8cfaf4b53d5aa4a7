; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; REFUSES: only a local or a private variable can hold a cooperative matrix
target triple = "spirv-unknown-vulkan1.3-compute"

%Matrix = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)

@shared = internal addrspace(3) global %Matrix undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  store %Matrix zeroinitializer, ptr addrspace(3) @shared
  ret void
}
