; frem is the instruction where its flags allow a division.
; HAS: OpFRem
; IN: 0xc0f00000
; OUT: 0xbfc00000
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %x = load float, ptr addrspace(11) %in, align 4
  %r = frem fast float %x, 2.0
  store float %r, ptr addrspace(11) %out, align 4
  ret void
}
