; Vulkan leaves OpSRem undefined for negative operands.
; LACKS: OpSRem
; IN: 0xfffffff9 3
; OUT: 0xffffffff 0xffffffff
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %pair = load <2 x i32>, ptr addrspace(11) %in, align 4
  %a = extractelement <2 x i32> %pair, i32 0
  %b = extractelement <2 x i32> %pair, i32 1
  %word = srem i32 %a, %b
  %a.odd = trunc i32 %a to i5
  %b.odd = trunc i32 %b to i5
  %odd = srem i5 %a.odd, %b.odd
  %wide = sext i5 %odd to i32
  store i32 %word, ptr addrspace(11) %out
  %second = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %wide, ptr addrspace(11) %second
  ret void
}
