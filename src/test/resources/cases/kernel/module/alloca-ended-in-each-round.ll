; The address escapes, but every way round the loop ends its lifetime, so one variable will do.
; IN: 5
; OUT: 4
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %slot = alloca ptr
  %count = load i32, ptr addrspace(1) %in
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %total, %latch ]
  %node = alloca i32
  %odd = trunc i32 %i to i1
  br i1 %odd, label %scope, label %latch
scope:
  call void @llvm.lifetime.start(ptr %node)
  store i32 %i, ptr %node
  store ptr %node, ptr %slot
  br label %use
use:
  %kept = load ptr, ptr %slot
  %value = load i32, ptr %kept
  %more = add i32 %sum, %value
  call void @llvm.lifetime.end(ptr %node)
  br label %latch
latch:
  %total = phi i32 [ %sum, %loop ], [ %more, %use ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  store i32 %total, ptr addrspace(1) %out
  ret void
}
