; Byte offsets that fit a variable's type become an access chain through that type. The unused global is dropped.
target triple = "spirv-unknown-vulkan1.3-compute"

%Pair = type { i32, float }

@pairs = internal addrspace(3) global [8 x %Pair] poison
@unused = internal addrspace(3) global i32 poison

define float @second(i32 %i) {
  %bytes = shl nsw i32 %i, 3
  %pair = getelementptr i8, ptr addrspace(3) @pairs, i32 %bytes
  %member = getelementptr i8, ptr addrspace(3) %pair, i32 4
  %value = load float, ptr addrspace(3) %member
  ret float %value
}
