; A trap deep in a cycle ends the invocation, and what came before it stays.
; IN: 4
; OUT: 4 3 2
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define internal void @descend(ptr addrspace(11) %out, i32 %n) {
  store i32 %n, ptr addrspace(11) %out
  %done = icmp eq i32 %n, 2
  br i1 %done, label %fail, label %more
fail:
  call void @llvm.trap()
  unreachable
more:
  %less = sub i32 %n, 1
  %next = getelementptr i32, ptr addrspace(11) %out, i32 1
  call void @descend(ptr addrspace(11) %next, i32 %less)
  store i32 0, ptr addrspace(11) %out
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %n = load i32, ptr addrspace(11) %in
  call void @descend(ptr addrspace(11) %out, i32 %n)
  store i32 0, ptr addrspace(11) %out
  ret void
}
