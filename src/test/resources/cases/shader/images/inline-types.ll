; An inline type is the instruction that it spells out.
; HAS: OpTypeInt 32 1$
; HAS: OpTypeArray %int %uint_5$
target triple = "spirv-unknown-vulkan1.3-compute"

%Signed = type target("spirv.Type", target("spirv.Literal", 32), target("spirv.Literal", 1), 21, 4, 4)
%Five = type target("spirv.Type", %Signed, target("spirv.IntegralConstant", i32, 5), 28, 20, 4)
@first = internal addrspace(3) global %Five poison
@second = internal addrspace(3) global %Five poison

define void @main() "hlsl.shader"="compute" {
  %value = load %Five, ptr addrspace(3) @first
  store %Five %value, ptr addrspace(3) @second
  ret void
}
