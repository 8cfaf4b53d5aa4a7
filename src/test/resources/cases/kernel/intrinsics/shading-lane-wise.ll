; The functions of shading languages that work on each lane.
; HAS: OpExtInst .* mix
; HAS: OpExtInst .* smoothstep
; IN: 0xbfa00000 0x3f000000
; IN: 0x40800000 0x3e800000
; OUT: 0x3f400000 0x3f000000
; OUT: 0x3fb00000 0x3ec00000
; OUT: 0x3f800000 0x00000000
; OUT: 0x00000000 0x3f000000
; OUT: 0x3f800000 0x3e800000
; OUT: 0xbf800000 0x3e800000
; OUT: -1 1
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load <2 x float>, ptr addrspace(1) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i32 2
  %b = load <2 x float>, ptr addrspace(1) %b.at, align 4
  %frac = call <2 x float> @llvm.spv.frac(<2 x float> %a)
  %lerp = call <2 x float> @llvm.spv.lerp(<2 x float> %a, <2 x float> %b, <2 x float> splat (float 0.5))
  %step = call <2 x float> @llvm.spv.step(<2 x float> %a, <2 x float> %b)
  %smooth = call <2 x float> @llvm.spv.smoothstep(<2 x float> zeroinitializer, <2 x float> splat (float 1.0), <2 x float> %a)
  %saturated = call <2 x float> @llvm.spv.saturate(<2 x float> %b)
  %clamped = call <2 x float> @llvm.spv.nclamp(<2 x float> %a, <2 x float> splat (float -1.0), <2 x float> %b)
  %sign = call <2 x i32> @llvm.spv.sign(<2 x float> %a)
  store <2 x float> %frac, ptr addrspace(1) %out, align 4
  %lerp.at = getelementptr i32, ptr addrspace(1) %out, i32 2
  store <2 x float> %lerp, ptr addrspace(1) %lerp.at, align 4
  %step.at = getelementptr i32, ptr addrspace(1) %out, i32 4
  store <2 x float> %step, ptr addrspace(1) %step.at, align 4
  %smooth.at = getelementptr i32, ptr addrspace(1) %out, i32 6
  store <2 x float> %smooth, ptr addrspace(1) %smooth.at, align 4
  %saturated.at = getelementptr i32, ptr addrspace(1) %out, i32 8
  store <2 x float> %saturated, ptr addrspace(1) %saturated.at, align 4
  %clamped.at = getelementptr i32, ptr addrspace(1) %out, i32 10
  store <2 x float> %clamped, ptr addrspace(1) %clamped.at, align 4
  %sign.at = getelementptr i32, ptr addrspace(1) %out, i32 12
  store <2 x i32> %sign, ptr addrspace(1) %sign.at, align 4
  ret void
}
