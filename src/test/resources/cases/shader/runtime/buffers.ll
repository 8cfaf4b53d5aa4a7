; Strings in buffers, with no 64-bit integers. A failed check ends the invocation.
; LACKS: Int64
; IN: 0x6c6c6568 0x0000006f
; OUT: 0x006f6c6c 5
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %tail = call ptr addrspace(11) @strchr(ptr addrspace(11) %in, i32 108)
  call ptr addrspace(11) @__strcpy_chk(ptr addrspace(11) %out, ptr addrspace(11) %tail, i32 4)
  %length = call i32 @strlen(ptr addrspace(11) %in)
  %second = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 1)
  store i32 %length, ptr addrspace(11) %second, align 4
  call ptr addrspace(11) @__strcpy_chk(ptr addrspace(11) %out, ptr addrspace(11) %in, i32 4)
  store i32 0, ptr addrspace(11) %second, align 4
  ret void
}

declare ptr addrspace(11) @strchr(ptr addrspace(11), i32)
declare ptr addrspace(11) @__strcpy_chk(ptr addrspace(11), ptr addrspace(11), i32)
declare i32 @strlen(ptr addrspace(11))
