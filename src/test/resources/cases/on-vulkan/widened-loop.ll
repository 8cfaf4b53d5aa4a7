; A counter that an optimiser widened stays below a 32-bit bound, and so needs no 64-bit integers.
; LACKS: OpCapability Int64
; IN: 3 5 6 7
; OUT: 18
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %count = load i32, ptr addrspace(1) %in
  %bound = zext i32 %count to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %next = add nuw nsw i64 %i, 1
  %at = getelementptr inbounds i32, ptr addrspace(1) %in, i64 %next
  %x = load i32, ptr addrspace(1) %at
  %more = add i32 %sum, %x
  %again = icmp ult i64 %next, %bound
  br i1 %again, label %loop, label %exit
exit:
  store i32 %more, ptr addrspace(1) %out
  ret void
}
