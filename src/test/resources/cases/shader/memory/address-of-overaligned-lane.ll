; The lanes of a vector are packed, however the layout aligns a number of their type.
; IN: 0x33221100 0x77665544 2
; OUT: 0x3322 0x5544
target datalayout = "e-i16:32"
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %place = getelementptr i32, ptr addrspace(11) %in, i32 2
  %lane = load i32, ptr addrspace(11) %place
  %fixed = getelementptr <4 x i16>, ptr addrspace(11) %in, i32 0, i32 1
  %chosen = getelementptr <4 x i16>, ptr addrspace(11) %in, i32 0, i32 %lane
  %a = load i16, ptr addrspace(11) %fixed, align 2
  %b = load i16, ptr addrspace(11) %chosen, align 2
  %a.word = zext i16 %a to i32
  %b.word = zext i16 %b to i32
  %next = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %a.word, ptr addrspace(11) %out
  store i32 %b.word, ptr addrspace(11) %next
  ret void
}
