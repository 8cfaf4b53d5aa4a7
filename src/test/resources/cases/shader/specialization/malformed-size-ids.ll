; REFUSES: must be three ids
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" "spirula.numthreads.ids"="x" {

  ret void
}
