; After LLVM 22, the data layout aligns a vector as its lanes, and so leaves three of them no room for a fourth.
; IN: 1 2 3 4 5 6 7 8
; OUT: 8 5 6 7 7
; TEXT-ONLY: llvm-as 22 does not know this data layout
target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Element = type { <3 x i32>, i32 }
%Elements = type target("spirv.VulkanBuffer", [0 x %Element], 12, 0)
%Link = type { i32, ptr addrspace(11) }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Elements @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Elements %in.handle, i32 0)
  %index = load i32, ptr addrspace(11) %in
  %element = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Elements %in.handle, i32 %index)
  %last.at = getelementptr i8, ptr addrspace(11) %element, i32 12
  %last = load i32, ptr addrspace(11) %last.at
  store i32 %last, ptr addrspace(11) %out

  ; Pointers in memory keep their places too.
  %links = alloca [2 x %Link]
  %link = insertvalue %Link zeroinitializer, ptr addrspace(11) %element, 1
  %link.at = getelementptr %Link, ptr %links, i32 %index
  store %Link %link, ptr %link.at
  %pointer.at = getelementptr i8, ptr %links, i32 24
  %pointer = load ptr addrspace(11), ptr %pointer.at
  %triple = load <3 x i32>, ptr addrspace(11) %pointer
  %triple.to = getelementptr i32, ptr addrspace(11) %out, i32 1
  store <3 x i32> %triple, ptr addrspace(11) %triple.to

  %triples = alloca [2 x <3 x i32>]
  %triple.at = getelementptr <3 x i32>, ptr %triples, i32 %index
  store <3 x i32> %triple, ptr %triple.at
  %lane.at = getelementptr i8, ptr %triples, i32 20
  %lane = load i32, ptr %lane.at
  %lane.to = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %lane, ptr addrspace(11) %lane.to
  ret void
}
