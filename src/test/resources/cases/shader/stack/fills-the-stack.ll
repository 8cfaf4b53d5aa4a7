; Ten calls of 8 bytes and the place to return to fill the stack exactly. One more is a trap.
; FLAGS: --stack-size=84
; LACKS: Int64|Int8
; IN: 9
; OUT: 45 0xdeadbeef
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define internal i32 @sum(i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 0
more:
  %less = sub i32 %n, 1
  %rest = call i32 @sum(i32 %less)
  %all = add i32 %rest, %n
  ret i32 %all
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %n = load i32, ptr addrspace(11) %in
  %result = call i32 @sum(i32 %n)
  store i32 %result, ptr addrspace(11) %out
  %deeper = add i32 %n, 1
  %lost = call i32 @sum(i32 %deeper)
  %second = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %lost, ptr addrspace(11) %second
  ret void
}
