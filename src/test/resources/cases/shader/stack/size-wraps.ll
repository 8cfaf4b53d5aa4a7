; A size that is zero in 32 bits or in 64 is still too large.
; IN: 62
; OUT: 0
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define internal void @take(i64 %count, ptr addrspace(11) %out) {
  %row = alloca i32, i64 %count
  store volatile i32 1, ptr %row
  store i32 1, ptr addrspace(11) %out
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %n = load i32, ptr addrspace(11) %in
  %wide = zext i32 %n to i64
  %count = shl i64 1, %wide
  store i32 0, ptr addrspace(11) %out
  call void @take(i64 %count, ptr addrspace(11) %out)
  ret void
}
