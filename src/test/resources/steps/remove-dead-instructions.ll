; An unused load and a cycle through a phi go. The volatile load and the loop's counter stay.
target triple = "spirv64"

define void @f(ptr addrspace(1) %p, i32 %n) {
entry:
  %unused = load i32, ptr addrspace(1) %p
  %volatile = load volatile i32, ptr addrspace(1) %p
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %dead = phi i32 [ 1, %entry ], [ %doubled, %loop ]
  %doubled = mul i32 %dead, 2
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
