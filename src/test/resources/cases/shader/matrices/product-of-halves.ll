; A matrix of halves times its transpose, plus ones. The stride counts halves, though the buffer holds words.
; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; HAS: OpMemoryModel Logical Vulkan
; LACKS: 16BitAccess
; IN: 0x44003c00 0x42000000 0x40004600 0x3c004500 0x00004400 0x46004200 0x45004000 0x44003c00 0x42000000 0x40004600 0x3c004500 0x00004400 0x46004200 0x45004000 0x44003c00 0x42000000
; IN: 0x40004600 0x3c004500 0x00004400 0x46004200 0x45004000 0x44003c00 0x42000000 0x40004600 0x3c004500 0x00004400 0x46004200 0x45004000 0x44003c00 0x42000000 0x40004600 0x3c004500
; OUT: 93 54 71 60 63 73 55 93 54 108 50 83 81 65 91 54
; OUT: 71 50 92 50 71 57 57 71 60 83 50 101 68 77 72 60
; OUT: 63 81 71 68 128 62 101 63 73 65 57 77 62 96 60 73
; OUT: 55 91 57 72 101 60 117 55 93 54 71 60 63 73 55 93
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Left = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0)
%Right = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 1)
%Sum = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
%Whole = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)

declare %Left @__spirv_CooperativeMatrixLoadKHR_left(ptr addrspace(11), i32, i32)
declare %Right @__spirv_CooperativeMatrixLoadKHR_right(ptr addrspace(11), i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11), %Whole, i32, i32)
declare %Sum @__spirv_CompositeConstruct(float)
declare %Sum @__spirv_CooperativeMatrixMulAddKHR(%Left, %Right, %Sum)
declare %Whole @__spirv_ConvertFToU(%Sum)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %a = call %Left @__spirv_CooperativeMatrixLoadKHR_left(ptr addrspace(11) %in, i32 0, i32 8)
  %b = call %Right @__spirv_CooperativeMatrixLoadKHR_right(ptr addrspace(11) %in, i32 1, i32 8)
  %ones = call %Sum @__spirv_CompositeConstruct(float 1.0)
  %sum = call %Sum @__spirv_CooperativeMatrixMulAddKHR(%Left %a, %Right %b, %Sum %ones)
  %whole = call %Whole @__spirv_ConvertFToU(%Sum %sum)
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11) %out, %Whole %whole, i32 0, i32 8)
  ret void
}
