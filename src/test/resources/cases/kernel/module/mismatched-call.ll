; Arguments and results keep their bits where a call's signature is not its callee's.
; IN: 0x3f800000
; OUT: 0x3f800000 0x3f800002 3
target triple = "spirv64-unknown-unknown"

define internal spir_func i32 @add(i32 %a, i32 %b) {
  %r = add i32 %a, %b
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  %padded = call spir_func float @add(float %x)
  %surplus = call spir_func i32 @add(float %x, i64 2, i8 9)
  %wrapped = call spir_func { i32 } @add({ i16, i16 } { i16 1, i16 0 }, <2 x i16> <i16 2, i16 0>)
  %member = extractvalue { i32 } %wrapped, 0
  store float %padded, ptr addrspace(1) %out, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %surplus, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %member, ptr addrspace(1) %out2, align 4
  ret void
}
