; OpSelect takes no matrix.
; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; IN: 1
; OUT: 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000
; OUT: 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000
; OUT: 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000
; OUT: 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000
; OUT: 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000
; OUT: 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000
; OUT: 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000
; OUT: 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000 0x3f800000
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Matrix = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)

declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11), %Matrix, i32, i32)
declare %Matrix @__spirv_CompositeConstruct(float)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %word = load i32, ptr addrspace(11) %in
  %which = trunc i32 %word to i1
  %ones = call %Matrix @__spirv_CompositeConstruct(float 1.0)
  %m = select i1 %which, %Matrix %ones, %Matrix zeroinitializer
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11) %out, %Matrix %m, i32 0, i32 8)
  ret void
}
