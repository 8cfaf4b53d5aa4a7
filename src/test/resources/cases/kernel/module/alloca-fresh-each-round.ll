; A phi keeps the memory of the round before, so each round takes more from the stack.
; HAS: OpConstant %\S+ 4096
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store ptr %previous, ptr %node
  %first = icmp eq ptr %previous, null
  br i1 %first, label %loop, label %done
done:
  ret void
}
