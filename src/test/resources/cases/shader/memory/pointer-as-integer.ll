; Arithmetic on a pointer's integer moves the pointer, also from below the start of its variable.
; IN: 12
; OUT: 30 -4 0 1
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %array = alloca [3 x i32], align 16
  %other = alloca i32
  %bytes = load i32, ptr addrspace(11) %in
  store [3 x i32] [i32 10, i32 20, i32 30], ptr %array
  %below = getelementptr i32, ptr %array, i32 -1
  %low = ptrtoint ptr %below to i64
  %wide = zext i32 %bytes to i64
  %sum = add i64 %low, %wide
  %p = inttoptr i64 %sum to ptr
  %x = load i32, ptr %p
  %start = ptrtoint ptr %array to i64
  %distance = sub i64 %low, %start
  %distance.word = trunc i64 %distance to i32
  %same = icmp eq ptr %array, %other
  %same.word = zext i1 %same to i32
  %before = icmp ult ptr %below, %p
  %before.word = zext i1 %before to i32
  store i32 %x, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %distance.word, ptr addrspace(11) %out.1
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %same.word, ptr addrspace(11) %out.2
  %out.3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %before.word, ptr addrspace(11) %out.3
  ret void
}
