; The lanes of a vector are packed, so those of i24 lie three bytes apart, where an array's elements lie four.
; IN: 0x33221100 0x77665544 0xbbaa9988
; OUT: 0x554433 0x887766
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %vector = alloca <4 x i24>
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %bits = load <3 x i32>, ptr addrspace(11) %in, align 4
  store <3 x i32> %bits, ptr %vector
  %second = getelementptr <4 x i24>, ptr %vector, i32 0, i32 1
  %third = getelementptr <4 x i24>, ptr %vector, i32 0, i32 2
  %a = load i24, ptr %second, align 1
  %b = load i24, ptr %third, align 1
  %a.word = zext i24 %a to i32
  %b.word = zext i24 %b to i32
  %next = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %a.word, ptr addrspace(11) %out
  store i32 %b.word, ptr addrspace(11) %next
  ret void
}
