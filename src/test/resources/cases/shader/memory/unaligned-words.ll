; A value at any byte offset is put together from the words that it covers, and initializers become words too.
; IN: 3
; OUT: 0x07060504 0x0b0a0908 0xef030201 0x080706be
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@bytes = internal addrspace(10) global [12 x i8] c"\01\02\03\04\05\06\07\08\09\0a\0b\0c", align 4

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %i = load i32, ptr addrspace(11) %in
  %at = getelementptr i8, ptr addrspace(10) @bytes, i32 %i
  %wide = load <2 x i32>, ptr addrspace(10) %at, align 1
  store i16 u0xbeef, ptr addrspace(10) %at, align 1
  %after = load <2 x i32>, ptr addrspace(10) @bytes, align 4
  store <2 x i32> %wide, ptr addrspace(11) %out, align 4
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store <2 x i32> %after, ptr addrspace(11) %out.2, align 4
  ret void
}
