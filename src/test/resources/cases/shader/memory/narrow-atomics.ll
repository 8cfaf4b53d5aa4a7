; Atomics on bytes and half words work on the word around them, and carry nothing into its other bytes.
; IN: 1
; OUT: 0x77771044 0xf0 0x1122 1 0
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  store i32 u0x1122f044, ptr addrspace(11) %out
  %byte = getelementptr i8, ptr addrspace(11) %out, i32 %i
  %old = atomicrmw add ptr addrspace(11) %byte, i8 u0x20 monotonic
  %half = getelementptr i16, ptr addrspace(11) %out, i32 %i
  %hit = cmpxchg ptr addrspace(11) %half, i16 u0x1122, i16 u0x7777 seq_cst seq_cst
  %miss = cmpxchg ptr addrspace(11) %half, i16 u0x1122, i16 0 acq_rel acquire
  %old.word = zext i8 %old to i32
  %seen = extractvalue { i16, i1 } %hit, 0
  %seen.word = zext i16 %seen to i32
  %stored = extractvalue { i16, i1 } %hit, 1
  %stored.word = zext i1 %stored to i32
  %again = extractvalue { i16, i1 } %miss, 1
  %again.word = zext i1 %again to i32
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %old.word, ptr addrspace(11) %out.1
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %seen.word, ptr addrspace(11) %out.2
  %out.3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %stored.word, ptr addrspace(11) %out.3
  %out.4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %again.word, ptr addrspace(11) %out.4
  ret void
}
