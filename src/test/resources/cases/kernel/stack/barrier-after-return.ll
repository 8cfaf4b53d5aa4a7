; After a return, invocations may be in different rounds.
; REFUSES: :13:3: error: this call of @wait waits for other invocations
target triple = "spirv64"

define internal void @sweep(ptr addrspace(1) %out, i32 %n) convergent {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret void
more:
  %less = sub i32 %n, 1
  call void @sweep(ptr addrspace(1) %out, i32 %less)
  call void @wait()
  store i32 %n, ptr addrspace(1) %out
  ret void
}

define internal void @wait() convergent {
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  call void @sweep(ptr addrspace(1) %out, i32 %n)
  ret void
}
