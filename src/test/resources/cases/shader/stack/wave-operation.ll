; Invocations that are in different calls would meet in one round.
; REFUSES: :13:\d+: error: .* which invocations run it together
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define internal void @sweep(ptr addrspace(11) %out, i32 %n) convergent {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret void
more:
  %sum = call i32 @llvm.spv.wave.reduce.sum.i32(i32 %n)
  %less = sub i32 %n, 1
  call void @sweep(ptr addrspace(11) %out, i32 %less)
  store i32 %n, ptr addrspace(11) %out
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %n = load i32, ptr addrspace(11) %in
  call void @sweep(ptr addrspace(11) %out, i32 %n)
  ret void
}
