; Indices that were widened from words need no 64-bit integers.
; LACKS: OpCapability Int64
; IN: 1 -2 30 40 50 60
; OUT: 60 40 30
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %matrix = load <6 x i32>, ptr addrspace(11) %in, align 4
  %row = extractelement <6 x i32> %matrix, i64 0
  %back = extractelement <6 x i32> %matrix, i64 1
  %wide.row = zext i32 %row to i64
  %wide.back = sext i32 %back to i64
  %start = mul i64 %wide.row, 3
  %place = sub i64 %start, %wide.back
  %first = extractelement <6 x i32> %matrix, i64 %place
  store i32 %first, ptr addrspace(11) %out

  %quad = load <4 x i32>, ptr addrspace(11) %in, align 4
  %second = extractelement <4 x i32> %quad, i64 %start
  %second.to = getelementptr i32, ptr addrspace(11) %out, i64 %wide.row
  store i32 %second, ptr addrspace(11) %second.to

  %twice = shl i64 %wide.row, 1
  %difference = sub i64 %start, %wide.row
  %third.at = getelementptr i32, ptr addrspace(11) %in, i64 %difference
  %third = load i32, ptr addrspace(11) %third.at
  %third.to = getelementptr i32, ptr addrspace(11) %out, i64 %twice
  store i32 %third, ptr addrspace(11) %third.to
  ret void
}
