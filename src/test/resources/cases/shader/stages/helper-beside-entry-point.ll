; Beside an entry point nothing is exported, and what no entry point reaches may be undefined.
; LACKS: Linkage
; IN: 4
; OUT: 8
target triple = "spirv-unknown-vulkan1.3-compute"

declare void @nowhere()

define void @unused() {
  call void @nowhere()
  ret void
}

define void @twice(ptr addrspace(11) %to, ptr addrspace(11) %from) {
  %x = load i32, ptr addrspace(11) %from
  %y = add i32 %x, %x
  store i32 %y, ptr addrspace(11) %to
  ret void
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  call void @twice(ptr addrspace(11) %out, ptr addrspace(11) %in)
  ret void
}
