; A bool passes between stages as a word, and a vector of one lane as a scalar.
; HAS: %flag = OpVariable %_ptr_Input_uint Input
; HAS: %flags = OpVariable %_ptr_Output_v2uint Output
; HAS: %one = OpVariable %_ptr_Input_float Input
; HAS: %ones = OpVariable %_ptr_Output__arr_float_uint_2 Output
; HAS: OpDecorate %flag Flat
; HAS: OpINotEqual
target triple = "spirv-unknown-vulkan1.3-pixel"

@flag = external addrspace(7) constant i1, !spirv.Decorations !{!{i32 30, i32 0}}
@one = external addrspace(7) constant <1 x float>, !spirv.Decorations !{!{i32 30, i32 1}}
@flags = external addrspace(8) global <2 x i1>, !spirv.Decorations !{!{i32 30, i32 0}}
@ones = external addrspace(8) global [2 x <1 x float>], !spirv.Decorations !{!{i32 30, i32 1}}

define void @main() "hlsl.shader"="pixel" {
  %flag = load i1, ptr addrspace(7) @flag
  %pair = insertelement <2 x i1> zeroinitializer, i1 %flag, i32 1
  store <2 x i1> %pair, ptr addrspace(8) @flags
  %one = load <1 x float>, ptr addrspace(7) @one
  %both = insertvalue [2 x <1 x float>] zeroinitializer, <1 x float> %one, 1
  store [2 x <1 x float>] %both, ptr addrspace(8) @ones
  ret void
}
