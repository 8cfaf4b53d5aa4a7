; As clang has it, a structure by value is a pointer among the further arguments, to a copy. A loop may make the call.
; IN: 3
; OUT: 15 5
target triple = "spirv64"

define internal i32 @take(i32 %sum, ...) {
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  %pair = va_arg ptr %list, ptr
  %v = load i32, ptr %pair
  store i32 0, ptr %pair
  %r = add i32 %sum, %v
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %pair = alloca { i32, i32 }
  store i32 5, ptr %pair
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %more = call i32 (i32, ...) @take(i32 %sum, ptr byval({ i32, i32 }) %pair)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %x0
  br i1 %again, label %loop, label %done
done:
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %more, ptr addrspace(1) %out0, align 4
  %kept = load i32, ptr %pair
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %kept, ptr addrspace(1) %out1, align 4
  ret void
}
