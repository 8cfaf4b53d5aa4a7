; A buffer counts its own elements, also when it is declared as words. Two views of one binding are aliased.
; HAS: Aliased
; IN: 0 0 0 0 0 0
; OUT: 3 24
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%pairs = type target("spirv.VulkanBuffer", [0 x { i32, float }], 12, 1)
%bytes = type target("spirv.VulkanBuffer", [0 x i8], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %pairs.handle = call %pairs @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %bytes.handle = call %bytes @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %pair.count = call i32 @llvm.spv.resource.getdimensions.x(%pairs %pairs.handle)
  %byte.count = call i32 @llvm.spv.resource.getdimensions.x(%bytes %bytes.handle)
  store i32 %pair.count, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %byte.count, ptr addrspace(11) %out.1
  ret void
}
