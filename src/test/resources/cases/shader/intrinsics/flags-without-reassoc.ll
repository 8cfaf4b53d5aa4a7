; Only reassoc lets a driver rearrange: 2^24 + 1 rounds to 2^24, so the difference is 0 and not 1.
; IN: 0x4b800000 0x3f800000
; OUT: 0
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %a = load float, ptr addrspace(11) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %b = load float, ptr addrspace(11) %b.at, align 4
  %sum = fadd nnan ninf nsz contract float %a, %b
  %difference = fsub nnan ninf nsz contract float %sum, %a
  store float %difference, ptr addrspace(11) %out, align 4
  ret void
}
