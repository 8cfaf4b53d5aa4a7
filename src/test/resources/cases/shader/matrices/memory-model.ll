; Under Vulkan's memory model, the accesses say what the variables otherwise do.
; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; HAS: OpLoad .* Volatile\|MakePointerVisible\|NonPrivatePointer %uint_5
; HAS: OpStore .* MakePointerAvailable\|NonPrivatePointer %uint_2
; HAS: OpImageWrite .* MakeTexelAvailable\|NonPrivateTexel
; HAS: OpImageRead .* MakeTexelVisible\|NonPrivateTexel
; LACKS: OpDecorate .* (Coherent|Volatile)
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Matrix = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)
%Image = type target("spirv.Image", i32, 5, 2, 0, 0, 2, 33)

@shared = internal addrspace(3) global i32 undef

declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11), %Matrix, i32, i32)
declare %Matrix @__spirv_CompositeConstruct(i32)
declare %Matrix @__spirv_CompositeInsert(i32, %Matrix, i32)
declare %Matrix @__spirv_MatrixTimesScalar(%Matrix, i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %image = call %Image @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %x = load volatile i32, ptr addrspace(11) %in
  store i32 %x, ptr addrspace(3) @shared
  %texel = insertelement <4 x i32> zeroinitializer, i32 %x, i32 0
  call void @llvm.spv.resource.store.typedbuffer(%Image %image, i32 %x, <4 x i32> %texel)
  %old = atomicrmw add ptr addrspace(11) %in, i32 1 seq_cst
  %y = call i32 @llvm.spv.resource.load.typedbuffer(%Image %image, i32 %old)
  %filled = call %Matrix @__spirv_CompositeConstruct(i32 %y)
  %changed = call %Matrix @__spirv_CompositeInsert(i32 %x, %Matrix %filled, i32 0)
  %scaled = call %Matrix @__spirv_MatrixTimesScalar(%Matrix %changed, i32 2)
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11) %out, %Matrix %scaled, i32 0, i32 8)
  ret void
}
