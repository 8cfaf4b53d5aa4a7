; Pointers to code pass through generic and local memory, and equal the constants that were cast the same way.
; LACKS: INTEL
; IN: 1 9
; OUT: 118
target datalayout = "e-i64:64-G1-P9"
target triple = "spirv64"

@table = internal addrspace(1) constant [2 x ptr addrspace(9)] [ptr addrspace(9) @increment, ptr addrspace(9) @double]
@shared = internal addrspace(3) global ptr addrspace(4) undef

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %place = getelementptr ptr addrspace(9), ptr addrspace(1) @table, i32 %a
  %f = load ptr addrspace(9), ptr addrspace(1) %place
  %generic = addrspacecast ptr addrspace(9) %f to ptr addrspace(4)
  store ptr addrspace(4) %generic, ptr addrspace(3) @shared
  %again = load ptr addrspace(4), ptr addrspace(3) @shared
  %g = addrspacecast ptr addrspace(4) %again to ptr addrspace(9)
  %y = call i32 %g(i32 %b)
  %same = icmp eq ptr addrspace(4) %again, addrspacecast (ptr addrspace(9) @double to ptr addrspace(4))
  %bonus = select i1 %same, i32 100, i32 0
  %r = add i32 %y, %bonus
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
