; A 64-bit atomic makes its memory an array of 64-bit units, in which words are fields.
; HAS: OpCapability Int64Atomics
; IN: 1
; OUT: 0 6 5 4
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  store i32 -1, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 5, ptr addrspace(11) %out.1
  %wide = zext i32 %x to i64
  %old = atomicrmw add ptr addrspace(11) %out, i64 %wide monotonic
  %high = lshr i64 %old, 32
  %high.word = trunc i64 %high to i32
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %high.word, ptr addrspace(11) %out.2
  %out.3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 3, ptr addrspace(11) %out.3
  %unused = atomicrmw add ptr addrspace(11) %out.3, i32 %x monotonic
  ret void
}
