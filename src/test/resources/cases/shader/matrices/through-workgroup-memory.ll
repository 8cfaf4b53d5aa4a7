; A matrix is transposed in the second half of an array of rows, at a stride that is known only at run time.
; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; HAS: OpCooperativeMatrixStoreKHR .*MakePointerAvailable
; HAS: OpCooperativeMatrixLoadKHR .*MakePointerVisible
; IN: 8 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
; IN: 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
; IN: 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47
; IN: 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63
; OUT: 8 8 16 24 32 40 48 56 1 9 17 25 33 41 49 57
; OUT: 2 10 18 26 34 42 50 58 3 11 19 27 35 43 51 59
; OUT: 4 12 20 28 36 44 52 60 5 13 21 29 37 45 53 61
; OUT: 6 14 22 30 38 46 54 62 7 15 23 31 39 47 55 63
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Matrix = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)

@tile = internal addrspace(3) global [16 x [8 x i32]] undef

declare %Matrix @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(11), i32, i32)
declare %Matrix @__spirv_CooperativeMatrixLoadKHR_tile(ptr addrspace(3), i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11), %Matrix, i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR_tile(ptr addrspace(3), %Matrix, i32, i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %stride = load i32, ptr addrspace(11) %in
  %half = getelementptr [8 x i32], ptr addrspace(3) @tile, i32 %stride
  %given = call %Matrix @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(11) %in, i32 0, i32 %stride)
  call void @__spirv_CooperativeMatrixStoreKHR_tile(ptr addrspace(3) %half, %Matrix %given, i32 1, i32 %stride)
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %turned = call %Matrix @__spirv_CooperativeMatrixLoadKHR_tile(ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @tile, i32 256), i32 0, i32 8)
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11) %out, %Matrix %turned, i32 0, i32 8)
  ret void
}
