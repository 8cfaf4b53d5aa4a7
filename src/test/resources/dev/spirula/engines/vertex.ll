; Passes on a matrix of 1 to 9 and the second attribute, at the locations that clang counts.
target triple = "spirv-unknown-vulkan1.3-vertex"

@place = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@given = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 1}}
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@matrix = external addrspace(8) global [3 x <3 x float>], !spirv.Decorations !{!{i32 30, i32 0}}
@passed = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 3}}

define void @main() "hlsl.shader"="vertex" {
  %place = load <4 x float>, ptr addrspace(7) @place
  store <4 x float> %place, ptr addrspace(8) @position
  store [3 x <3 x float>] [
      <3 x float> <float 1.0, float 2.0, float 3.0>,
      <3 x float> <float 4.0, float 5.0, float 6.0>,
      <3 x float> <float 7.0, float 8.0, float 9.0>], ptr addrspace(8) @matrix
  %given = load <4 x float>, ptr addrspace(7) @given
  store <4 x float> %given, ptr addrspace(8) @passed
  ret void
}
