; A call that matches no function ends the invocation.
; IN: 0 5
; OUT: 0xdeadbeef
target triple = "spirv-unknown-vulkan1.3-compute"

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %is.zero = icmp eq i32 %a, 0
  %f = select i1 %is.zero, ptr null, ptr @increment
  %r = call i32 %f(i32 %b)
  ret i32 %r
}

@name = private constant [7 x i8] c"buffer\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in, i32 0)
  %a = load i32, ptr addrspace(11) %first
  %second = getelementptr i32, ptr addrspace(11) %first, i32 1
  %b = load i32, ptr addrspace(11) %second
  %result = call i32 @run(i32 %a, i32 %b)
  %place = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  store i32 %result, ptr addrspace(11) %place
  ret void
}
