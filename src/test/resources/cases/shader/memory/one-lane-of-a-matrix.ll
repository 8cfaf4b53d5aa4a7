; Of a vector that is loaded by lanes, only those that are used are read.
; LACKS: (?s)OpLoad.*OpLoad
; IN: 10 11 12 13 14 15 16 17
; OUT: 16
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %matrix = load <8 x i32>, ptr addrspace(11) %in, align 4
  %element = extractelement <8 x i32> %matrix, i64 6
  store i32 %element, ptr addrspace(11) %out
  ret void
}
