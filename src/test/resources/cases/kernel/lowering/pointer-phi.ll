; A pointer phi takes one pointee, and its other inputs are cast in their own blocks.
; IN: 3 10 20 30
; OUT: 60
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %n.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %n = load i32, ptr addrspace(1) %n.at, align 4
  %first = getelementptr float, ptr addrspace(1) %in, i64 1
  br label %loop
loop:
  %p = phi ptr addrspace(1) [ %first, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %i = phi i32 [ 1, %entry ], [ %j, %loop ]
  %x = load i32, ptr addrspace(1) %p, align 4
  %more = add i32 %sum, %x
  %next = getelementptr i16, ptr addrspace(1) %p, i64 2
  %j = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %done
done:
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %more, ptr addrspace(1) %out0, align 4
  ret void
}
