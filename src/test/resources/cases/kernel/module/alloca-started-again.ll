; The second lifetime lasts into the next round.
; REFUSES: an alloca in a loop whose earlier memory may still be in use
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
