; REFUSES: needs an external array of length 0
target triple = "spirv-unknown-vulkan1.3-compute"

@tile = external addrspace(3) global [4 x i32], !spirula.length !{i32 0, i32 4}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  store i32 1, ptr addrspace(3) @tile
  ret void
}
