; The library's code does not overrule a caller that flushes subnormals.
; HAS: DenormFlushToZero 32
; LACKS: DenormPreserve
; IN: 0x41000000
; OUT: 0x40400000
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" "denormal-fp-math"="preserve-sign" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr float, ptr addrspace(11) %in, i32 0
  %x = load float, ptr addrspace(11) %x.at
  %log2 = call float @llvm.log2(float %x)
  %log2.to = getelementptr i32, ptr addrspace(11) %out, i32 0
  store float %log2, ptr addrspace(11) %log2.to, align 4
  ret void
}
