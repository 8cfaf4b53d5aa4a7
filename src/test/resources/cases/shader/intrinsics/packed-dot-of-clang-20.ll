; clang 20 passes the accumulator last.
; IN: 0x01020304
; OUT: 130
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

!llvm.ident = !{!0}
!0 = !{!"clang version 20.1.8"}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in, align 4
  %sum = call i32 @llvm.spv.dot4add.u8packed(i32 %x, i32 %x, i32 100)
  store i32 %sum, ptr addrspace(11) %out, align 4
  ret void
}
