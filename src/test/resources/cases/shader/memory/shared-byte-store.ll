; A store to part of a shared word leaves the other bytes to other invocations.
; HAS: OpAtomicAnd
; HAS: OpAtomicOr
; IN: 2
; OUT: 0x11ab3344
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  store i32 u0x11223344, ptr addrspace(11) %out
  %at = getelementptr i8, ptr addrspace(11) %out, i32 %i
  store i8 u0xab, ptr addrspace(11) %at
  ret void
}
