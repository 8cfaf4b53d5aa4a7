; A scope that begins after an alloca frees only its own memory.
; HAS: OpConstant %\S+ 4096
target triple = "spirv64"

define spir_kernel void @test() {
entry:
  %list = alloca ptr
  br label %loop
loop:
  %node = alloca i32
  store ptr %node, ptr %list
  %saved = call ptr @llvm.stacksave()
  call void @llvm.stackrestore(ptr %saved)
  br label %loop
}
