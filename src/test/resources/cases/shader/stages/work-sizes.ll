; Vulkan has the workgroup size as a constant, and no global size or offset.
; LACKS: BuiltIn (WorkgroupSize|GlobalSize|GlobalOffset)
; OUT: 3
; OUT: 2
; OUT: 0
; OUT: 2 3 4
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@size = external addrspace(7) constant <3 x i32>, !spirv.Decorations !{!{i32 11, i32 25}}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,3,4" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %local = call i32 @llvm.spv.workgroup.size(i32 1)
  %global = call i32 @llvm.spv.global.size(i32 0)
  %offset = call i32 @llvm.spv.global.offset(i32 0)
  %stated = load <3 x i32>, ptr addrspace(7) @size
  store i32 %local, ptr addrspace(11) %out, align 4
  %global.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %global, ptr addrspace(11) %global.at, align 4
  %offset.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %offset, ptr addrspace(11) %offset.at, align 4
  %stated.at = getelementptr i32, ptr addrspace(11) %out, i32 3
  store <3 x i32> %stated, ptr addrspace(11) %stated.at, align 4
  ret void
}
