; A handle may be chosen between bindings, by a phi or a select.
; LACKS: VariablePointers
; IN: 1 41
; OUT: 5 41
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %c = load i32, ptr addrspace(11) %in
  store i32 5, ptr addrspace(11) %out
  %zero = icmp eq i32 %c, 0
  br i1 %zero, label %join, label %other
other:
  br label %join
join:
  %source = phi %words [ %out.handle, %0 ], [ %in.handle, %other ]
  %target = select i1 %zero, %words %in.handle, %words %out.handle
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %source, i32 1)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %target, i32 1)
  %x = load i32, ptr addrspace(11) %from
  store i32 %x, ptr addrspace(11) %to
  ret void
}
