; A program's own definition of a name of libm wins.
; LACKS: OpenCL.std
; IN: 0x40400000
; OUT: 0x40c00000
target triple = "spirv64"

define internal float @sinf(float %x) {
  %y = fadd float %x, %x
  ret float %y
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr float, ptr addrspace(1) %in, i32 0
  %x = load float, ptr addrspace(1) %x.at
  %sinf = call float @sinf(float %x)
  %sinf.to = getelementptr i32, ptr addrspace(1) %out, i32 0
  store float %sinf, ptr addrspace(1) %sinf.to, align 4
  ret void
}
