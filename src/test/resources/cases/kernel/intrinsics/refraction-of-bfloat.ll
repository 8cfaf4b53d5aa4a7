; A ratio of 1, as a half, lets the ray (0, -1) through a surface whose normal is (0, 1).
; IN: 0xbf800000 0x3f800000 0x3c00
; OUT: 0xbf80
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %ray = load <2 x bfloat>, ptr addrspace(1) %in
  %normal.at = getelementptr i32, ptr addrspace(1) %in, i32 1
  %normal = load <2 x bfloat>, ptr addrspace(1) %normal.at
  %ratio.at = getelementptr i32, ptr addrspace(1) %in, i32 2
  %ratio = load half, ptr addrspace(1) %ratio.at
  %bent = call <2 x bfloat> @llvm.spv.refract.v2bf16.f16(<2 x bfloat> %ray, <2 x bfloat> %normal, half %ratio)
  %down = extractelement <2 x bfloat> %bent, i32 1
  %bits = bitcast bfloat %down to i16
  %word = zext i16 %bits to i32
  store i32 %word, ptr addrspace(1) %out
  ret void
}
