; The front end has dropped the resources with the order numbers 0, 1 and 4. Number 3 is the counter of First.
; FLAGS: --implicit-bindings=declared
; HAS: OpDecorate %First Binding 2
; HAS: OpDecorate %Second Binding 4
target triple = "spirv-unknown-vulkan1.3-compute"

@First.name = private constant [6 x i8] c"First\00"
@Second.name = private constant [7 x i8] c"Second\00"

define void @main() #0 {
  %First = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefromimplicitbinding(i32 2, i32 0, i32 1, i32 0, ptr @First.name)
  %Second = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefromimplicitbinding(i32 5, i32 0, i32 1, i32 0, ptr @Second.name)
  %First.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %First, i32 0)
  store i32 1, ptr addrspace(11) %First.at
  %Second.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Second, i32 0)
  store i32 1, ptr addrspace(11) %Second.at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
