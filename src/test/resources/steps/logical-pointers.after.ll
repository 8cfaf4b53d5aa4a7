target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

%Pair = type { i32, float }

@pairs = internal addrspace(3) global [8 x %Pair] undef

define float @second(i32 %i) {
0:
  %1 = getelementptr [8 x %Pair], ptr addrspace(3) @pairs, i32 0, i32 %i, i32 1
  %2 = load float, ptr addrspace(3) %1, align 1
  ret float %2
}
