; Constrained operations are the plain ones, but a conversion keeps a static rounding mode.
; HAS: FPRoundingMode RTP
; IN: 0x01000001
; OUT: 0x4b800001 0x4b800000 0x45800000 0x46000000 1
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %up = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %n, metadata !"round.upward", metadata !"fpexcept.strict")
  %even = call float @llvm.experimental.constrained.uitofp.f32.i32(i32 %n, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %root = call float @llvm.experimental.constrained.sqrt.f32(float %even, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %twice = call float @llvm.experimental.constrained.fadd.f32(float %root, float %root, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %above = call i1 @llvm.experimental.constrained.fcmps.f32(float %up, float %even, metadata !"ogt", metadata !"fpexcept.strict")
  %word = zext i1 %above to i32
  store float %up, ptr addrspace(1) %out, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store float %even, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store float %root, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store float %twice, ptr addrspace(1) %out3, align 4
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %word, ptr addrspace(1) %out4, align 4
  ret void
}
