; The inner loop continues the outer one or leaves both. The pointer and the truth value that it made are used outside.
; IN: 6
; OUT: 0xdeadbeef 0xdeadbeef 31
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [7 x i8] c"buffer\00"

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %source = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in, i32 0)
  %n = load i32, ptr addrspace(11) %source, align 4
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  br label %outer
outer:
  %i = phi i32 [ 1, %entry ], [ %following.i, %inner.latch ]
  %following.i = add i32 %i, 1
  %within = icmp ule i32 %i, %n
  br i1 %within, label %inner, label %missed
inner:
  %j = phi i32 [ 1, %outer ], [ %following.j, %inner.latch ]
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 %j)
  %lesser = icmp ult i32 %j, %i
  %product = mul i32 %i, %j
  %hit = icmp eq i32 %product, %n
  br i1 %hit, label %found, label %inner.latch
inner.latch:
  %following.j = add i32 %j, 1
  br i1 %lesser, label %inner, label %outer
found:
  %tens = mul i32 %i, 10
  %units = zext i1 %lesser to i32
  %answer = add i32 %tens, %units
  store i32 %answer, ptr addrspace(11) %slot, align 4
  ret void
missed:
  store i32 0, ptr addrspace(11) %result, align 4
  ret void
}
