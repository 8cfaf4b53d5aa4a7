; clang 23's InterlockedAdd and InterlockedOr give the value that they replace.
; IN: 5
; OUT: 8 13 15
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

@counter = hidden addrspace(3) global i32 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %five = load i32, ptr addrspace(11) %in
  store i32 8, ptr addrspace(3) @counter
  %first = call i32 @llvm.spv.interlocked.add.i32.p3(ptr addrspace(3) @counter, i32 %five)
  %second = call i32 @llvm.spv.interlocked.or.i32.p3(ptr addrspace(3) @counter, i32 6)
  %last = load i32, ptr addrspace(3) @counter
  store i32 %first, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %second, ptr addrspace(11) %out.1
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %last, ptr addrspace(11) %out.2
  ret void
}

declare i32 @llvm.spv.interlocked.add.i32.p3(ptr addrspace(3), i32)
declare i32 @llvm.spv.interlocked.or.i32.p3(ptr addrspace(3), i32)
