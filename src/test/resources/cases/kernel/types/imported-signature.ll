; A declaration gets the signature that its definition would, with one parameter for each of the original's.
; IMPORTS: external
; HAS: OpTypeArray %ulong %uint_2$
; HAS: OpTypeStruct %v4float %float$
; HAS: OpTypeFunction %_arr_ulong_uint_2 %uchar %_struct_\d+ %uint$
target triple = "spirv64-unknown-unknown"

declare spir_func i128 @external(i3 signext, <5 x float>, <1 x i32>)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %floats = load <5 x float>, ptr addrspace(1) %in
  %result = call spir_func i128 @external(i3 signext -1, <5 x float> %floats, <1 x i32> <i32 4>)
  store i128 %result, ptr addrspace(1) %out
  ret void
}
