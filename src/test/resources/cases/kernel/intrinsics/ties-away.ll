; Ties go away from zero in arithmetic and in conversions of integers, and other numbers to the nearest.
; IN: 0x4b800000 16777217 -16777221 33554433 0x7f7fffff
; OUT: 0x4b800001 0x4b800001 0xcb800003 0x4c000000 0x7f800000
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %large.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %large = load float, ptr addrspace(1) %large.at, align 4
  %sum = call float @llvm.experimental.constrained.fadd(float %large, float 1.0, metadata !"round.tonearestaway", metadata !"fpexcept.ignore")
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store float %sum, ptr addrspace(1) %out0, align 4
  %integers.at = getelementptr i32, ptr addrspace(1) %in, i32 1
  %integers = load <3 x i32>, ptr addrspace(1) %integers.at, align 4
  %reals = call <3 x float> @llvm.experimental.constrained.sitofp(<3 x i32> %integers, metadata !"round.tonearestaway", metadata !"fpexcept.ignore")
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store <3 x float> %reals, ptr addrspace(1) %out1, align 4
  %greatest.at = getelementptr i32, ptr addrspace(1) %in, i32 4
  %greatest = load float, ptr addrspace(1) %greatest.at, align 4
  %twice = call float @llvm.experimental.constrained.fmul(float %greatest, float 2.0, metadata !"round.tonearestaway", metadata !"fpexcept.ignore")
  %out4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store float %twice, ptr addrspace(1) %out4, align 4
  ret void
}
