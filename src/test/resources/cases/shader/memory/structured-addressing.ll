; Structured addressing, without and with flags for the indices.
; IN: 1 2 3 4 5 6
; OUT: 5
; TEXT-ONLY: llvm-as 22 does not know these intrinsics
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Row = type { i32, [2 x i32] }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %index = load i32, ptr addrspace(11) %in
  %from = call ptr addrspace(11) (ptr addrspace(11), ...) @llvm.structured.gep.p11(ptr addrspace(11) elementtype([0 x %Row]) %in, i32 %index, i32 1, i32 0)
  %value = load i32, ptr addrspace(11) %from
  %row = call elementtype(%Row) ptr @llvm.structured.alloca.p0()
  %to = call ptr (ptr, <2 x i32>, ...) @llvm.structured.gep.p0.v2i32(ptr elementtype(%Row) %row, <2 x i32> splat (i32 3), i32 1, i32 %index)
  store i32 %value, ptr %to
  %last.at = getelementptr i8, ptr %row, i32 8
  %last = load i32, ptr %last.at
  store i32 %last, ptr addrspace(11) %out
  ret void
}
