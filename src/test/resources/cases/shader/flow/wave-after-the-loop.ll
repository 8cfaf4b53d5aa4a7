; An exit block that uses the token of the whole function stands after the loop, and its sum sees all four (10).
; OUT: 4010 4010 4010 4010
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [7 x i8] c"buffer\00"

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %whole = call token @llvm.experimental.convergence.entry()
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.spv.thread.id(i32 0)
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 %id)
  %pair = lshr i32 %id, 1
  %share = add i32 %id, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %following, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %whole) ]
  %following = add i32 %i, 1
  %mine = icmp eq i32 %i, %pair
  br i1 %mine, label %leave, label %loop
leave:
  %inside = call i32 @llvm.spv.wave.reduce.sum(i32 %share) [ "convergencectrl"(token %whole) ]
  br label %done
done:
  %after = call i32 @llvm.spv.wave.reduce.sum(i32 %inside) [ "convergencectrl"(token %whole) ]
  %hundreds = mul i32 %after, 100
  %both = add i32 %hundreds, %inside
  store i32 %both, ptr addrspace(11) %result, align 4
  ret void
}
