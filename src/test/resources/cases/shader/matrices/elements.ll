; Each invocation triples its own elements of a matrix in an array. Then one is added to all.
; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; IN: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
; IN: 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
; IN: 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47
; IN: 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63
; OUT: 1 4 7 10 13 16 19 22 25 28 31 34 37 40 43 46
; OUT: 49 52 55 58 61 64 67 70 73 76 79 82 85 88 91 94
; OUT: 97 100 103 106 109 112 115 118 121 124 127 130 133 136 139 142
; OUT: 145 148 151 154 157 160 163 166 169 172 175 178 181 184 187 190
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Matrix = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)

declare %Matrix @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(11), i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11), %Matrix, i32, i32)
declare i32 @__spirv_CooperativeMatrixLengthKHR(%Matrix)
declare ptr @__spirv_AccessChain(ptr, ...)
declare i32 @__spirv_VectorExtractDynamic(%Matrix, i32)
declare %Matrix @__spirv_VectorInsertDynamic(%Matrix, i32, i32)
declare %Matrix @__spirv_IAdd(%Matrix, %Matrix)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
entry:
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %pair = alloca [2 x %Matrix]
  %second = getelementptr %Matrix, ptr %pair, i32 1
  %given = call %Matrix @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(11) %in, i32 0, i32 8)
  store %Matrix %given, ptr %second
  %length = call i32 @__spirv_CooperativeMatrixLengthKHR(%Matrix %given)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %ones = phi %Matrix [ zeroinitializer, %entry ], [ %more, %loop ]
  %from = call ptr (ptr, ...) @__spirv_AccessChain(ptr %second, i32 %i)
  %to = call ptr (ptr, ...) @__spirv_AccessChain(ptr %pair, i32 0, i32 %i)
  %element = load i32, ptr %from
  %triple = mul i32 %element, 3
  store i32 %triple, ptr %to
  %old = call i32 @__spirv_VectorExtractDynamic(%Matrix %ones, i32 %i)
  %new = add i32 %old, 1
  %more = call %Matrix @__spirv_VectorInsertDynamic(%Matrix %ones, i32 %new, i32 %i)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %length
  br i1 %again, label %loop, label %done
done:
  %triples = load %Matrix, ptr %pair
  %sum = call %Matrix @__spirv_IAdd(%Matrix %triples, %Matrix %more)
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11) %out, %Matrix %sum, i32 0, i32 8)
  ret void
}
