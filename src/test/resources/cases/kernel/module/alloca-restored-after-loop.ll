; A stack that is restored only after the loop, as around an inlined call, frees nothing between its rounds.
; IN: 5
; OUT: 3
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %count = load i32, ptr addrspace(1) %in
  %list = alloca ptr
  store ptr null, ptr %list
  %saved = call ptr @llvm.stacksave()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %node = alloca i32
  store i32 %i, ptr %node
  %earlier = load ptr, ptr %list
  store ptr %node, ptr %list
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  %value = load i32, ptr %earlier
  store i32 %value, ptr addrspace(1) %out
  call void @llvm.stackrestore(ptr %saved)
  ret void
}
