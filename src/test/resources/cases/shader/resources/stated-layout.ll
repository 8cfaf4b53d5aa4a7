; spirv.Layout gives the offsets of a buffer's members, which getpointer picks by number.
; HAS: OpMemberDecorate %S 1 Offset 12
; IN: 1 2 3 4
; OUT: 4
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%S = type { float, i32 }
%stated = type target("spirv.VulkanBuffer", target("spirv.Layout", %S, 16, 0, 12), 12, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %handle = call %stated @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %member = call ptr addrspace(11) @llvm.spv.resource.getpointer(%stated %handle, i32 1)
  %x = load i32, ptr addrspace(11) %member
  store i32 %x, ptr addrspace(11) %out
  ret void
}
