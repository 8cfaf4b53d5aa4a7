; A pointer to a builtin is resolved like a direct call, and a barrier may be behind one.
; HAS: OpControlBarrier
; IN: 1 255
; OUT: 8
target triple = "spirv64"

@counts = internal addrspace(2) constant [2 x ptr] [ptr @_Z3clzj, ptr @_Z8popcountj]
@wait = internal addrspace(1) global ptr @_Z7barrierj

declare i32 @_Z3clzj(i32)
declare i32 @_Z8popcountj(i32)
declare void @_Z7barrierj(i32) convergent

define internal i32 @run(i32 %a, i32 %b) convergent {
  %wait = load ptr, ptr addrspace(1) @wait
  call void %wait(i32 1) convergent
  %place = getelementptr ptr, ptr addrspace(2) @counts, i32 %a
  %f = load ptr, ptr addrspace(2) %place
  %r = call i32 %f(i32 %b)
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %in, i32 1
  %b = load i32, ptr addrspace(1) %second
  %result = call i32 @run(i32 %a, i32 %b)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
