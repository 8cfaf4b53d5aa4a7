; Handles may live across a call, and may differ from call to call.
; IN: 3
; OUT: 373
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define internal i32 @alternate(%words %first, %words %second, i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 0
more:
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %first, i32 0)
  %less = sub i32 %n, 1
  %rest = call i32 @alternate(%words %second, %words %first, i32 %less)
  %digit = load i32, ptr addrspace(11) %cell
  %scaled = mul i32 %rest, 10
  %all = add i32 %scaled, %digit
  ret i32 %all
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %n = load i32, ptr addrspace(11) %in
  store i32 7, ptr addrspace(11) %out
  %result = call i32 @alternate(%words %in.handle, %words %out.handle, i32 %n)
  store i32 %result, ptr addrspace(11) %out
  ret void
}
