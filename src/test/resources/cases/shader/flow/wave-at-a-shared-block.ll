; Invocations 0 and 2 come to one block by different edges, and sum there together. All four meet at the end.
; OUT: 48 8 48 8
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
  %share = add i32 %id, 1
  %first = icmp eq i32 %id, 0
  br i1 %first, label %shared, label %second.test
second.test:
  %third = icmp eq i32 %id, 2
  br i1 %third, label %shared, label %done
shared:
  %pair = call i32 @llvm.spv.wave.reduce.sum(i32 %share) [ "convergencectrl"(token %whole) ]
  br label %done
done:
  %mine = phi i32 [ %pair, %shared ], [ 0, %second.test ]
  %all = call i32 @llvm.spv.wave.reduce.sum(i32 %mine) [ "convergencectrl"(token %whole) ]
  %tens = mul i32 %mine, 10
  %both = add i32 %tens, %all
  store i32 %both, ptr addrspace(11) %result, align 4
  ret void
}
