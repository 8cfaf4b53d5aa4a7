; HAS: SpecId 4
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@shared = internal addrspace(3) global i32 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %value = call i32 @_Z20__spirv_SpecConstantii(i32 4, i32 11)
  store i32 %value, ptr addrspace(3) @shared
  ret void
}

declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
