; An alloca whose scope ends in each round is one variable, wherever its address is stored. Unoptimised code keeps the
; saved stack in a variable too.
; LACKS: OpVariableLengthArrayINTEL
; HAS: OpVariable %\S+ Function
target triple = "spirv64"

define spir_kernel void @test(i1 %again) {
entry:
  %list = alloca ptr
  %slot = alloca ptr
  br label %direct
direct:
  %saved = call ptr @llvm.stacksave()
  %first = alloca i32
  store ptr %first, ptr %list
  call void @llvm.stackrestore(ptr %saved)
  br i1 %again, label %direct, label %throughMemory
throughMemory:
  %stored = call ptr @llvm.stacksave()
  store ptr %stored, ptr %slot
  %second = alloca i32
  store ptr %second, ptr %list
  br label %cleanup
cleanup:
  %loaded = load ptr, ptr %slot
  call void @llvm.stackrestore(ptr %loaded)
  br i1 %again, label %throughMemory, label %exit
exit:
  ret void
}
