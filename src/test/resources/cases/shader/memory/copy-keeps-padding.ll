; A copy moves the bytes between members too.
; IN: 1 2 3 4
; OUT: 1 2 3 4
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %local = alloca { i8, i64 }
  call void @llvm.memcpy.p0.p11.i32(ptr align 8 %local, ptr addrspace(11) align 4 %in, i32 16, i1 false)
  call void @llvm.memcpy.p11.p0.i32(ptr addrspace(11) align 4 %out, ptr align 8 %local, i32 16, i1 false)
  ret void
}
