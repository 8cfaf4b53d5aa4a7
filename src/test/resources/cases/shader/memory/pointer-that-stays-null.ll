; An access that a null check always skips needs no variable.
; OUT: 1
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@optional = internal addrspace(10) global ptr addrspace(10) null

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  store i32 1, ptr addrspace(11) %out
  %p = load ptr addrspace(10), ptr addrspace(10) @optional
  %absent = icmp eq ptr addrspace(10) %p, null
  br i1 %absent, label %done, label %present
present:
  %x = load i32, ptr addrspace(10) %p
  store i32 %x, ptr addrspace(11) %out
  br label %done
done:
  ret void
}
