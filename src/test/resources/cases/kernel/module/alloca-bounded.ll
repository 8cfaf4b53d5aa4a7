; An alloca in a loop, with a count that is bounded, is one variable if no round sees another's memory.
; IN: 3
; OUT: 6
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %n = load i32, ptr addrspace(1) %in
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %last = and i32 %i, 7
  %count = add i32 %last, 1
  %array = alloca i32, i32 %count
  %at = getelementptr i32, ptr %array, i32 %last
  store volatile i32 %i, ptr %at
  %back = load volatile i32, ptr %at
  %total = add i32 %sum, %back
  %next = sub i32 %i, 1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %done
done:
  store i32 %total, ptr addrspace(1) %out, align 4
  ret void
}
