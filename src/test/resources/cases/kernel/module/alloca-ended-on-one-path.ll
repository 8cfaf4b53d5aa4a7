; A lifetime that ends only after the loop leaves the memory of earlier rounds in use.
; HAS: OpConstant %\S+ 4096
target triple = "spirv64"

define spir_kernel void @test(i1 %again) {
entry:
  %list = alloca ptr
  br label %loop
loop:
  %node = alloca i32
  call void @llvm.lifetime.start(ptr %node)
  store ptr %node, ptr %list
  br i1 %again, label %loop, label %done
done:
  call void @llvm.lifetime.end(ptr %node)
  ret void
}
