; Vulkan does not link a module with an entry point, so @helper becomes internal. The entry point stays.
target triple = "spirv-unknown-vulkan1.3-compute"

define void @helper() {
  ret void
}

define void @main() #0 {
  call void @helper()
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
