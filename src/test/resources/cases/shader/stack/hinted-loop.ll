; A loop around an inner call gains a second way in, and its hints no longer describe a loop.
; IN: 5
; OUT: 135
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define internal i32 @count(i32 %n) convergent {
entry:
  %token = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 1, %entry ], [ %total, %latch ]
  %round = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %token) ]
  %calls = icmp ult i32 %i, %n
  br i1 %calls, label %call, label %latch
call:
  %inner = call i32 @count(i32 %i) [ "convergencectrl"(token %round) ]
  br label %latch
latch:
  %part = phi i32 [ %inner, %call ], [ %n, %loop ]
  %total = add i32 %sum, %part
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 6
  br i1 %again, label %loop, label %end, !llvm.loop !0
end:
  ret i32 %total
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %n = load i32, ptr addrspace(11) %in
  %result = call i32 @count(i32 %n)
  store i32 %result, ptr addrspace(11) %out
  ret void
}
