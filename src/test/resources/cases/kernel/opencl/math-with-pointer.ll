; frexp(12) is 0.75 times 2 to the 4th, whatever the pointer was made for.
; IN: 0x41400000
; OUT: 0x3f400000 4
target triple = "spirv64-unknown-unknown"

declare spir_func float @_Z5frexpfPU3AS1i(float, ptr addrspace(1))

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load float, ptr addrspace(1) %x.at, align 4
  %exponent = getelementptr i16, ptr addrspace(1) %out, i64 2
  %fraction = call spir_func float @_Z5frexpfPU3AS1i(float %x, ptr addrspace(1) %exponent)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store float %fraction, ptr addrspace(1) %out0, align 4
  ret void
}
