; Only the low word of the index is wanted, and of the lane that it picks.
; IN: 1 0 5 6 7 8
; OUT: 8
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %word = load i32, ptr addrspace(1) %in
  %wide = zext i32 %word to i64
  %index = and i64 %wide, 1
  %at = getelementptr i64, ptr addrspace(1) %in, i64 1
  %pair = load <2 x i64>, ptr addrspace(1) %at, align 8
  %lane = extractelement <2 x i64> %pair, i64 %index
  %sum = add i64 %lane, %index
  %low = trunc i64 %sum to i32
  store i32 %low, ptr addrspace(1) %out
  ret void
}
