; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; REFUSES: it needs an M by K matrix for use as A
target triple = "spirv-unknown-vulkan1.3-compute"

%Matrix = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)

declare %Matrix @__spirv_CooperativeMatrixMulAddKHR(%Matrix, %Matrix, %Matrix)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %m = call %Matrix @__spirv_CooperativeMatrixMulAddKHR(%Matrix poison, %Matrix poison, %Matrix poison)
  ret void
}
