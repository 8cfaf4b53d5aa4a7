; 1.5 is 0x3e00 as a half, and 0x3fc0 as a bfloat.
; IN: 0x3fc03e00
; OUT: 0x3e003fc0
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %half.bits = load i16, ptr addrspace(1) %in
  %in.high = getelementptr i16, ptr addrspace(1) %in, i32 1
  %brain = load bfloat, ptr addrspace(1) %in.high
  %from = call bfloat @llvm.convert.from.fp16.bf16(i16 %half.bits)
  %to = call i16 @llvm.convert.to.fp16.bf16(bfloat %brain)
  %out.high = getelementptr i16, ptr addrspace(1) %out, i32 1
  store bfloat %from, ptr addrspace(1) %out
  store i16 %to, ptr addrspace(1) %out.high
  ret void
}
