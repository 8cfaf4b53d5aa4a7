; Unrolling hints survive on a loop that tests at its top and on one that tests at its bottom.
; HAS: OpLoopMerge \S+ \S+ DontUnroll
; HAS: OpLoopMerge \S+ \S+ PartialCount 4
; IN: 5
; OUT: 10
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %n.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %n = load i32, ptr addrspace(1) %n.at, align 4
  br label %top
top:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %between
body:
  %i.next = add i32 %i, 1
  br label %top, !llvm.loop !0
between:
  br label %bottom
bottom:
  %j = phi i32 [ %i, %between ], [ %j.next, %bottom ]
  %j.next = add i32 %j, 1
  %again = icmp ult i32 %j.next, 10
  br i1 %again, label %bottom, label %done, !llvm.loop !2
done:
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %j.next, ptr addrspace(1) %out0, align 4
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.count", i32 4}
