; A value that only one exit of a loop brings is stored on that exit, and not in every iteration.
; LACKS: OpULessThan .*\nOpStore
; IN: 9
; OUT: 4
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %wanted = load i32, ptr addrspace(11) %in
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %following, %latch ]
  %found = icmp eq i32 %i, %wanted
  br i1 %found, label %hit, label %latch

latch:
  %following = add i32 %i, 1
  %more = icmp ult i32 %following, 4
  br i1 %more, label %loop, label %done

hit:
  %tenfold = mul i32 %i, 10
  br label %done

done:
  %result = phi i32 [ %following, %latch ], [ %tenfold, %hit ]
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  store i32 %result, ptr addrspace(11) %out
  ret void
}
