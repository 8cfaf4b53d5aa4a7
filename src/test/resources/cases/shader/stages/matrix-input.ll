; REFUSES: '@matrix' has 6 lanes, which do not tell the shape of a matrix
target triple = "spirv-unknown-vulkan1.3-vertex"

@matrix = external addrspace(7) constant <6 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="vertex" {
  %matrix = load volatile <6 x float>, ptr addrspace(7) @matrix
  ret void
}
