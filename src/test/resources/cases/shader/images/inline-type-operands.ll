; The operands of an inline type are checked against the grammar.
; REFUSES: does not have the operands of .*TypeInt
target triple = "spirv-unknown-vulkan1.3-compute"

%Wrong = type target("spirv.Type", float, 21, 4, 4)
@first = internal addrspace(3) global %Wrong poison

define void @main() "hlsl.shader"="compute" {
  %value = load %Wrong, ptr addrspace(3) @first
  store %Wrong %value, ptr addrspace(3) @first
  ret void
}
