; An atomic on a pointer that may be local or shared is plain code for the one, and atomic for the other.
; HAS: OpAtomicUMax
; IN: 1
; OUT: 9 2
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@shared = internal addrspace(3) global i32 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %local = alloca i32
  %c = load i32, ptr addrspace(11) %in
  store i32 1, ptr %local
  store i32 2, ptr addrspace(3) @shared
  %is.local = icmp ne i32 %c, 0
  %p = select i1 %is.local, ptr %local, ptr addrspacecast (ptr addrspace(3) @shared to ptr)
  %old = atomicrmw umax ptr %p, i32 9 seq_cst
  %x = load i32, ptr %local
  %y = load i32, ptr addrspace(3) @shared
  store i32 %x, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out.1
  ret void
}
