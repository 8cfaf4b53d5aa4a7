; One variable serves an alloca in a loop if the functions that get its address do not keep it.
; IN: 3
; OUT: 0x3
target triple = "spirv64"

define internal void @write(ptr %p, i32 %v) {
  store i32 %v, ptr %p
  ret void
}

define internal void @set(ptr %p, i32 %v) {
  %second = getelementptr i32, ptr %p, i32 1
  call void @write(ptr %second, i32 %v)
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %pair = alloca [2 x i32]
  call void @set(ptr %pair, i32 %i)
  %second = getelementptr i32, ptr %pair, i32 1
  %v = load i32, ptr %second
  %next = add i32 %v, 1
  %again = icmp ult i32 %next, %x0
  br i1 %again, label %loop, label %done
done:
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %next, ptr addrspace(1) %out0, align 4
  ret void
}
