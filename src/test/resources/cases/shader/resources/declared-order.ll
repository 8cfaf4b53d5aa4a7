; Unused resources keep their numbers, stated ones too. The order numbers of counters leave no gap, and a used one comes last.
; FLAGS: -O2 --implicit-bindings=declared
; HAS: OpDecorate %Counted Binding 2
; HAS: OpDecorate %Last Binding 3
; HAS: OpDecorate %Counted_counter Binding 4
; LACKS: %(Unused|Stated|Elsewhere) Binding
target triple = "spirv-unknown-vulkan1.3-compute"

@Unused.name = private constant [7 x i8] c"Unused\00"
@Stated.name = private constant [7 x i8] c"Stated\00"
@Elsewhere.name = private constant [10 x i8] c"Elsewhere\00"
@Counted.name = private constant [8 x i8] c"Counted\00"
@Last.name = private constant [5 x i8] c"Last\00"

define void @main() #0 {
  %Unused = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr @Unused.name)
  %Stated = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @Stated.name)
  %Elsewhere = call target("spirv.VulkanBuffer", [0 x i32], 12, 0) @llvm.spv.resource.handlefromimplicitbinding(i32 3, i32 1, i32 1, i32 0, ptr @Elsewhere.name)
  %Counted = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefromimplicitbinding(i32 4, i32 0, i32 1, i32 0, ptr @Counted.name)
  %counter = call target("spirv.VulkanBuffer", i32, 12, 1) @llvm.spv.resource.counterhandlefromimplicitbinding(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Counted, i32 5, i32 0)
  %Last = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefromimplicitbinding(i32 6, i32 0, i32 1, i32 0, ptr @Last.name)
  %old = call i32 @llvm.spv.resource.updatecounter(target("spirv.VulkanBuffer", i32, 12, 1) %counter, i8 1)
  %Counted.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Counted, i32 0)
  store i32 1, ptr addrspace(11) %Counted.at
  %Last.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %Last, i32 0)
  store i32 1, ptr addrspace(11) %Last.at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
