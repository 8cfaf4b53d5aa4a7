; Hints reach the merge instructions, even that of a conditional break, which otherwise has none.
; HAS: OpLoopMerge \S+ \S+ DontUnroll
; HAS: OpSelectionMerge \S+ Flatten
; HAS: OpSelectionMerge \S+ DontFlatten
; IN: 5
; OUT: 3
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
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %following, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %done, !hlsl.controlflow.hint !0
body:
  %odd = trunc i32 %i to i1
  br i1 %odd, label %write, label %latch, !hlsl.controlflow.hint !1
write:
  store i32 %i, ptr addrspace(11) %result, align 4
  br label %latch
latch:
  %following = add i32 %i, 1
  br label %loop, !llvm.loop !2
done:
  ret void
}

!0 = !{!"hlsl.controlflow.hint", i32 1}
!1 = !{!"hlsl.controlflow.hint", i32 2}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.disable"}
