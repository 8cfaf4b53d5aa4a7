; REFUSES: :8:\d+: error: a wave or subgroup operation \(\w+\) needs Vulkan 1.1 \(SPIR-V 1.3\)
target triple = "spirv-unknown-vulkan1.0-compute"

@Out.name = private constant [4 x i8] c"Out\00"

define void @main() #0 {
  %Out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Out.name)
  %first = call i1 @llvm.spv.wave.is.first.lane()
  %x = zext i1 %first to i32
  %Out.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Out, i32 0)
  store i32 %x, ptr addrspace(11) %Out.at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
