; A float sum keeps its order: 1 is lost against 2^25, and so is the next.
; IN: 0x4c000000 0x3f800000 0xcc000000 0x40400000
; OUT: 0x40400000 0xcc000000 0xcc000000 0x97c00000
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load <4 x float>, ptr addrspace(1) %in, align 4
  %bits = bitcast <4 x float> %v to <4 x i32>
  %sum = call float @llvm.vector.reduce.fadd(float 1.0, <4 x float> %v)
  %least = call float @llvm.vector.reduce.fminimum(<4 x float> %v)
  %greatest = call i32 @llvm.vector.reduce.umax(<4 x i32> %bits)
  %total = call i32 @llvm.vector.reduce.add(<4 x i32> %bits)
  store float %sum, ptr addrspace(1) %out, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store float %least, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %greatest, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %total, ptr addrspace(1) %out3, align 4
  ret void
}
