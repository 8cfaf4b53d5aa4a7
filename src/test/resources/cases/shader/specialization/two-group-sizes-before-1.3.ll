; REFUSES: before Vulkan 1.3, a specialized workgroup size
target triple = "spirv-unknown-vulkan1.2-compute"

define void @other() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" "spirula.numthreads.ids"=",2" {

  ret void
}
