; True is 1 in a scalar and -1 in a lane; any and all look at the top bits.
; IN: 0x7fc00000 0
; OUT: 0xffffffff 0 1 1 0
target triple = "spirv64-unknown-unknown"

declare spir_func <2 x i32> @_Z5isnanDv2_f(<2 x float>)
declare spir_func i32 @_Z5isnanf(float)
declare spir_func i32 @_Z3anyDv2_i(<2 x i32>)
declare spir_func i32 @_Z3allDv2_i(<2 x i32>)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %v = load <2 x float>, ptr addrspace(1) %v.at, align 4
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load float, ptr addrspace(1) %x.at, align 4
  %lanes = call spir_func <2 x i32> @_Z5isnanDv2_f(<2 x float> %v)
  %scalar = call spir_func i32 @_Z5isnanf(float %x)
  %any = call spir_func i32 @_Z3anyDv2_i(<2 x i32> %lanes)
  %all = call spir_func i32 @_Z3allDv2_i(<2 x i32> %lanes)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x i32> %lanes, ptr addrspace(1) %out0, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %scalar, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %any, ptr addrspace(1) %out3, align 4
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %all, ptr addrspace(1) %out4, align 4
  ret void
}
