; Vulkan has no scope above the device and no sequential consistency, and an invocation needs no fence against itself.
; HAS: OpAtomicLoad \S+ \S+ %uint_1 %uint_2370$
; HAS: OpAtomicStore \S+ %uint_2 %uint_2372
; HAS: OpMemoryBarrier %uint_1 %uint_2376$
; HAS: OpAtomicIAdd \S+ \S+ %uint_4 %uint_0
; LACKS: OpMemoryBarrier %uint_4
; IN: 4
; OUT: 8
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %x = load atomic i32, ptr addrspace(11) %in seq_cst, align 4
  fence seq_cst
  fence syncscope("singlethread") acquire
  store atomic i32 %x, ptr addrspace(11) %out syncscope("workgroup") seq_cst, align 4
  %old = atomicrmw add ptr addrspace(11) %out, i32 %x syncscope("singlethread") acq_rel
  ret void
}
