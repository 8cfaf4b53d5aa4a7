; A lane index that is out of range only gives poison, so no dynamic instruction gets it unbounded.
; LACKS: (?s)(%\S+) = OpLoad .*OpVector(?:Extract|Insert)Dynamic [^\n]* \1\n
; IN: 0x10000000 2
; OUT: 77 9
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %far.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %far = load i32, ptr addrspace(11) %far.at, align 4
  %near.at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %near = load i32, ptr addrspace(11) %near.at, align 4
  %four = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 9, i32 %far
  %three = insertelement <3 x i32> <i32 1, i32 2, i32 3>, i32 9, i32 %near
  %long = insertelement <21 x i32> zeroinitializer, i32 9, i32 %far
  %a = extractelement <4 x i32> %four, i32 %near
  %b = extractelement <21 x i32> %long, i32 %far
  %lost = add i32 %a, %b
  %fits = icmp ult i32 %far, 4
  %kept = select i1 %fits, i32 %lost, i32 77
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %kept, ptr addrspace(11) %out0, align 4
  %wide = zext i32 %near to i64
  %c = extractelement <3 x i32> %three, i64 %wide
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %c, ptr addrspace(11) %out1, align 4
  ret void
}
