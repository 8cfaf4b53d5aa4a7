; Until a call returns, invocations that make the same calls are in the same round.
; HAS: OpControlBarrier
; IN: 3
; OUT: 3
target triple = "spirv64"

define internal void @sweep(ptr addrspace(1) %out, i32 %n) convergent {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret void
more:
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %less = sub i32 %n, 1
  call void @sweep(ptr addrspace(1) %out, i32 %less)
  store i32 %n, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  call void @sweep(ptr addrspace(1) %out, i32 %n)
  ret void
}
