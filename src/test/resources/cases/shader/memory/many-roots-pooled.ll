; Many variables that one pointer may lead into share an array, so that an access needs no switch.
; LACKS: OpSwitch
; IN: 7
; OUT: 107 55
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@v0 = internal addrspace(10) global i32 100
@v1 = internal addrspace(10) global i32 101
@v2 = internal addrspace(10) global i32 102
@v3 = internal addrspace(10) global i32 103
@v4 = internal addrspace(10) global i32 104
@v5 = internal addrspace(10) global i32 105
@v6 = internal addrspace(10) global i32 106
@v7 = internal addrspace(10) global i32 107
@v8 = internal addrspace(10) global i32 108
@table = internal addrspace(10) constant [9 x ptr addrspace(10)] [
    ptr addrspace(10) @v0, ptr addrspace(10) @v1, ptr addrspace(10) @v2,
    ptr addrspace(10) @v3, ptr addrspace(10) @v4, ptr addrspace(10) @v5,
    ptr addrspace(10) @v6, ptr addrspace(10) @v7, ptr addrspace(10) @v8]

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %slot = getelementptr ptr addrspace(10), ptr addrspace(10) @table, i32 %i
  %p = load ptr addrspace(10), ptr addrspace(10) %slot
  %x = load i32, ptr addrspace(10) %p
  store i32 55, ptr addrspace(10) %p
  %y = load i32, ptr addrspace(10) @v7
  store i32 %x, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out.1
  ret void
}
