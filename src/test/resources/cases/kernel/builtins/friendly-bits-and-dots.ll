; The instructions of extensions become plain arithmetic, under the names of SPIR-V friendly IR too.
; The word holds the bytes 1, 2, 3 and -1.
; LACKS: OpExtension
; IN: 0xff030201
; OUT: 0x8040c0ff 0xff0302a1 0xffffffff 0xff 15 65039 0x7fffffff 65040 -240 0x3fc0 0x3fc00000 0xfa05
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %reversed = call i32 @__spirv_BitReverse(i32 %x)
  %inserted = call i32 @__spirv_BitFieldInsert(i32 %x, i32 10, i32 4, i32 4)
  %signed = call i32 @__spirv_BitFieldSExtract(i32 %x, i32 24, i32 8)
  %unsigned = call i32 @__spirv_BitFieldUExtract(i32 %x, i32 24, i32 8)
  %sdot = call i32 @__spirv_SDot(i32 %x, i32 %x, i32 0)
  %udot = call i32 @__spirv_UDot(i32 %x, i32 %x, i32 0)
  %ssat = call i32 @__spirv_SDotAccSat(i32 %x, i32 %x, i32 2147483640, i32 0)
  %usat = call i32 @__spirv_UDotAccSat(i32 %x, i32 %x, i32 1, i32 0)
  %susat = call i32 @__spirv_SUDotAccSat(i32 %x, i32 %x, i32 1, i32 0)
  %narrow = call i16 @__spirv_ConvertFToBF16INTEL(float 1.5)
  %brain = zext i16 %narrow to i32
  %wide = call float @__spirv_ConvertBF16ToFINTEL(i16 %narrow)
  %real = bitcast float %wide to i32
  %product = call { i32, i32 } @__spirv_SMulExtended(i32 %x, i32 %x)
  %high = extractvalue { i32, i32 } %product, 1
  %out.0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %reversed, ptr addrspace(1) %out.0
  %out.1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %inserted, ptr addrspace(1) %out.1
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %signed, ptr addrspace(1) %out.2
  %out.3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %unsigned, ptr addrspace(1) %out.3
  %out.4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %sdot, ptr addrspace(1) %out.4
  %out.5 = getelementptr i32, ptr addrspace(1) %out, i32 5
  store i32 %udot, ptr addrspace(1) %out.5
  %out.6 = getelementptr i32, ptr addrspace(1) %out, i32 6
  store i32 %ssat, ptr addrspace(1) %out.6
  %out.7 = getelementptr i32, ptr addrspace(1) %out, i32 7
  store i32 %usat, ptr addrspace(1) %out.7
  %out.8 = getelementptr i32, ptr addrspace(1) %out, i32 8
  store i32 %susat, ptr addrspace(1) %out.8
  %out.9 = getelementptr i32, ptr addrspace(1) %out, i32 9
  store i32 %brain, ptr addrspace(1) %out.9
  %out.10 = getelementptr i32, ptr addrspace(1) %out, i32 10
  store i32 %real, ptr addrspace(1) %out.10
  %out.11 = getelementptr i32, ptr addrspace(1) %out, i32 11
  store i32 %high, ptr addrspace(1) %out.11
  ret void
}

declare i32 @__spirv_BitReverse(i32)
declare i32 @__spirv_BitFieldInsert(i32, i32, i32, i32)
declare i32 @__spirv_BitFieldSExtract(i32, i32, i32)
declare i32 @__spirv_BitFieldUExtract(i32, i32, i32)
declare i32 @__spirv_SDot(i32, i32, i32)
declare i32 @__spirv_UDot(i32, i32, i32)
declare i32 @__spirv_SDotAccSat(i32, i32, i32, i32)
declare i32 @__spirv_UDotAccSat(i32, i32, i32, i32)
declare i32 @__spirv_SUDotAccSat(i32, i32, i32, i32)
declare i16 @__spirv_ConvertFToBF16INTEL(float)
declare float @__spirv_ConvertBF16ToFINTEL(i16)
declare { i32, i32 } @__spirv_SMulExtended(i32, i32)
