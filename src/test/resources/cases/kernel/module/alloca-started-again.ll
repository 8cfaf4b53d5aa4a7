; The second lifetime lasts into the next round.
; HAS: OpConstant %\S+ 4096
target triple = "spirv64"

define spir_kernel void @test() {
entry:
  %list = alloca ptr
  br label %loop
loop:
  %node = alloca i32
  call void @llvm.lifetime.start(ptr %node)
  call void @llvm.lifetime.end(ptr %node)
  call void @llvm.lifetime.start(ptr %node)
  store ptr %node, ptr %list
  br label %loop
}
