; What clang makes of HLSL pays nothing, although some of its operations have no place for flags.
; LACKS: SignedZeroInfNanPreserve|Denorm|RoundingMode|NoContraction
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %n.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %n = load i32, ptr addrspace(11) %n.at, align 4
  %x = sitofp i32 %n to float
  %y = fmul reassoc nnan ninf nsz arcp afn float %x, %x
  %huge = call i1 @llvm.spv.isinf(float %y)
  %z = select i1 %huge, float 0.0, float %y
  %m = fptosi float %z to i32
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %m, ptr addrspace(11) %out0, align 4
  ret void
}
