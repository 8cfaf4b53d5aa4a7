; OpenCL promises an exact result of fmod, and not of OpFRem, which serves only where the flags allow that.
; HAS: OpExtInst %v2float \S+ fmod
; HAS: OpFRem %float
; LACKS: OpFRem %v2float
; IN: 0x71800000 0xc0c00000 0x40400000
; OUT: 0x3f800000 0x80000000 0
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %x = load <2 x float>, ptr addrspace(1) %x.at, align 4
  %exact = frem <2 x float> %x, <float 3.0, float 3.0>
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store <2 x float> %exact, ptr addrspace(1) %out0, align 4
  %y.at = getelementptr i32, ptr addrspace(1) %in, i32 2
  %y = load float, ptr addrspace(1) %y.at, align 4
  %rough = frem afn float %y, 3.0
  %out2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store float %rough, ptr addrspace(1) %out2, align 4
  ret void
}
