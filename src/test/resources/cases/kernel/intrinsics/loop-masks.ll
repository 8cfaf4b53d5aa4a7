; What a vectorised loop asks about its lanes.
; IN: 3 1 7 9
; OUT: 0xdeadbe07 0xdeadbeff 0xdeadbe3f 0xdeadbeff 0x00010000 4
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %in2 = getelementptr i32, ptr addrspace(1) %in, i64 2
  %x2 = load i32, ptr addrspace(1) %in2
  %a = alloca [8 x i32]
  %b = getelementptr i32, ptr %a, i32 %x0
  %war = call <8 x i1> @llvm.loop.dependence.war.mask.v8i1(ptr %a, ptr %b, i64 4)
  %back = call <8 x i1> @llvm.loop.dependence.war.mask.v8i1(ptr %b, ptr %a, i64 4)
  %raw = call <8 x i1> @llvm.loop.dependence.raw.mask.v8i1(ptr %b, ptr %a, i64 2)
  %same = call <8 x i1> @llvm.loop.dependence.raw.mask.v8i1(ptr %a, ptr %a, i64 4)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <8 x i1> %war, ptr addrspace(1) %out0, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store <8 x i1> %back, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <8 x i1> %raw, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store <8 x i1> %same, ptr addrspace(1) %out3, align 4
  %v = load <4 x i32>, ptr addrspace(1) %in, align 4
  %found = call <4 x i1> @llvm.experimental.vector.match(<4 x i32> %v, <2 x i32> <i32 7, i32 3>, <4 x i1> <i1 false, i1 true, i1 true, i1 true>)
  %flags = zext <4 x i1> %found to <4 x i8>
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <4 x i8> %flags, ptr addrspace(1) %out4, align 4
  %length = call i32 @llvm.experimental.get.vector.length.i32(i32 %x2, i32 4, i1 false)
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %length, ptr addrspace(1) %out5, align 4
  ret void
}
