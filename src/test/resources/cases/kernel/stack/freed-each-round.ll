; A loop that restores the stack can take more in all than the stack holds.
; FLAGS: --stack-size=64
; IN: 16
; OUT: 100
target triple = "spirv64"

define internal i32 @rounds(i32 %n) {
entry:
  %saved = alloca ptr
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %top = call ptr @llvm.stacksave.p0()
  store volatile ptr %top, ptr %saved
  %row = alloca i32, i32 %n
  call void @llvm.lifetime.start.p0(ptr %row)
  store volatile i32 %i, ptr %row
  %seen = load volatile i32, ptr %row
  call void @llvm.lifetime.end.p0(ptr %row)
  %old = load volatile ptr, ptr %saved
  call void @llvm.stackrestore.p0(ptr %old)
  %next = add i32 %seen, 1
  %again = icmp ult i32 %next, 100
  br i1 %again, label %loop, label %end
end:
  ret i32 %next
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %result = call i32 @rounds(i32 %n)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
