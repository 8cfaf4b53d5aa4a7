; An imported function may keep the address of each round's variable, so the rounds cannot share one.
; HAS: OpConstant %\S+ 4096
; IMPORTS: remember more
target triple = "spirv64-unknown-unknown"

declare spir_func void @remember(ptr)
declare spir_func i1 @more()

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %round
round:
  %node = alloca i32
  call spir_func void @remember(ptr %node)
  %again = call spir_func i1 @more()
  br i1 %again, label %round, label %done
done:
  ret void
}
